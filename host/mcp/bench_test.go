package mcp_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/shirou/gopsutil/v4/process"

	"github.com/rtakit/rta/host/gate/grants"
	"github.com/rtakit/rta/host/hosttest"
	"github.com/rtakit/rta/host/mcp/mcptest"
	"github.com/rtakit/rta/host/record"
)

// caller returns a function that makes one call and does nothing else.
func caller(b *testing.B, c *mcptest.Client, tool string, arguments args) func() {
	c.OK(tool, arguments)
	return func() {
		if result, err := c.CallTool(b.Context(), &sdk.CallToolParams{Name: tool, Arguments: arguments}); err != nil || result.IsError {
			b.Fatal(result, err)
		}
	}
}

// compare reports the ratio of the mean times of two calls. They take turns in
// bursts, so that whatever else the machine does falls on both.
func compare(b *testing.B, burst int, name string, call func(), baseName string, base func()) {
	var spent [2]time.Duration
	for b.Loop() {
		for i, do := range []func(){call, base} {
			start := time.Now()
			for range burst {
				do()
			}
			spent[i] += time.Since(start)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(spent[0].Microseconds())/float64(b.N*burst), name+"-µs")
	b.ReportMetric(float64(spent[1].Microseconds())/float64(b.N*burst), baseName+"-µs")
	b.ReportMetric(float64(spent[0])/float64(spent[1]), name+"/"+baseName)
}

// BenchmarkFreeRead compares a Read through rta to a plugin's process with the round
// trip of a bare server: as it comes, and with the collector's setting that rta uses.
func BenchmarkFreeRead(b *testing.B) {
	w, hello := withRanch(b), args{"text": "hello"}
	for _, setting := range []string{"GOGC=100", "GOGC=400"} {
		b.Run("bare-"+setting, func(b *testing.B) {
			bare := mcptest.Start(b, w.Program("env", setting, hosttest.Build(b, "./testdata/bare")))
			rta := mcptest.Stdio(b, w.Home, "--as", "bot")
			compare(b, 200, "rta", caller(b, rta, "ranch_say", hello), "bare", caller(b, bare, "ranch_say", hello))
		})
	}
}

// BenchmarkGatedCall compares a call after 10,000 entries, among 1,000 grants, with one in a new home.
func BenchmarkGatedCall(b *testing.B) {
	for _, uses := range [][]string{nil, {"--max-uses", "100000000"}} {
		b.Run(fmt.Sprint("counted=", uses != nil), func(b *testing.B) {
			gated := func(w world) func() {
				w.grant(slices.Concat([]string{"ranch.weigh", "cows/"}, uses)...)
				return caller(b, w.agent(), "ranch_weigh", args{"name": "cows/daisy"})
			}
			compare(b, 20, "full", gated(withHistory(b)), "empty", gated(withRanch(b)))
		})
	}
}

func withHistory(b *testing.B) world {
	w := withRanch(b)
	others := make([]grants.Grant, 1000)
	for i := range others {
		others[i] = grants.Grant{Key: grants.Key{Agent: "bot", Target: "ranch.weigh", Record: fmt.Sprint("goats/", i)}, MaxUses: i % 2}
	}
	must(b, grants.Open(w.Data).Issue(time.Hour, others))
	log := record.Open(w.Data)
	defer log.Close()
	for range 10000 {
		must(b, log.Append(record.Entry{Event: "ran", Agent: "bot", Target: "ranch.weigh", Inputs: map[string]string{"name": "cows/daisy"}}))
	}
	return w
}

// BenchmarkMemory compares the server's resident memory after 100,000 calls, free,
// refused and gated, with that after the first 10,000.
func BenchmarkMemory(b *testing.B) {
	for b.Loop() {
		w := withRanch(b)
		w.grant("ranch.sweep")
		bot := w.agent()
		server, err := process.NewProcess(int32(bot.Cmd.Process.Pid))
		must(b, err)
		after := func(calls int) float64 {
			for range calls / 10 {
				bot.OK("ranch_sweep", nil)
				bot.Fails("core.grant.required", "ranch_sell", nil)
				for range 8 {
					bot.OK("ranch_say", args{"text": "hello"})
				}
			}
			memory, err := server.MemoryInfo()
			must(b, err)
			return float64(memory.RSS) / (1 << 20)
		}
		early, late := after(10000), after(90000)
		b.ReportMetric(late, "MiB")
		b.ReportMetric(late/early, "late/early")
	}
}
