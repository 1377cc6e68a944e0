package mcp_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/shirou/gopsutil/v4/process"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/internal/host/gate/grants"
	"github.com/rtakit/rta/internal/host/hosttest"
	"github.com/rtakit/rta/internal/host/mcp/mcptest"
	"github.com/rtakit/rta/internal/host/record"
	"github.com/rtakit/rta/internal/turns"
)

// calling makes a call a hundred times in a turn, so that the collector's work is in each, and costs their mean.
func calling(b *testing.B, c *mcptest.Client, tool string, arguments args) turns.Contender {
	const burst = 100
	c.OK(tool, arguments)
	calls := turns.Timed(func() {
		for range burst {
			if result, err := c.CallTool(b.Context(), &sdk.CallToolParams{Name: tool, Arguments: arguments}); err != nil || result.IsError {
				b.Fatal(result, err)
			}
		}
	})
	return func() turns.Cost { return turns.Cost{Time: calls().Time / burst} }
}

// BenchmarkFreeRead compares a Read through rta to a plugin's process with the round
// trip of a bare server: as it comes, and with the collector's setting that rta uses.
func BenchmarkFreeRead(b *testing.B) {
	w, hello := withRanch(b), args{"text": "hello"}
	for _, setting := range []string{"GOGC=100", "GOGC=400"} {
		b.Run("bare-"+setting, func(b *testing.B) {
			bare := mcptest.Start(b, w.Program("env", setting, hosttest.Build(b, "./testdata/bare")))
			rta := mcptest.Stdio(b, w.Home, "--as", "bot")
			turns.Race(b, map[string]turns.Contender{
				"rta":  calling(b, rta, "ranch_say", hello),
				"bare": calling(b, bare, "ranch_say", hello),
			}).Report("rta", "rta/bare")
		})
	}
}

// BenchmarkGatedCall compares a call after 10,000 entries, among 1,000 grants, with one in a new home.
func BenchmarkGatedCall(b *testing.B) {
	for _, uses := range [][]string{nil, {"--max-uses", "100000000"}} {
		b.Run(fmt.Sprint("counted=", uses != nil), func(b *testing.B) {
			gated := func(w world) turns.Contender {
				w.grant(slices.Concat([]string{"ranch.weigh", "cows/"}, uses)...)
				return calling(b, w.agent(), "ranch_weigh", args{"name": "cows/daisy"})
			}
			turns.Race(b, map[string]turns.Contender{"full": gated(withHistory(b)), "empty": gated(withRanch(b))}).Report("full", "full/empty")
		})
	}
}

func withHistory(b *testing.B) world {
	w := withRanch(b)
	others := make([]grants.Grant, 1000)
	for i := range others {
		others[i] = grants.Grant{Key: grants.Key{Agent: "bot", Target: "ranch.weigh", Record: fmt.Sprint("goats/", i)}, MaxUses: i % 2}
	}
	expect.NoError(b, grants.Open(w.Data).Issue(time.Hour, others))
	log := record.Open(w.Data)
	defer log.Close()
	for range 10000 {
		expect.NoError(b, log.Append(record.Entry{Event: "ran", Agent: "bot", Target: "ranch.weigh", Inputs: map[string]string{"name": "cows/daisy"}}))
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
		expect.NoError(b, err)
		after := func(calls int) float64 {
			for range calls / 10 {
				bot.OK("ranch_sweep", nil)
				bot.Fails("core.grant.required", "ranch_sell", nil)
				for range 8 {
					bot.OK("ranch_say", args{"text": "hello"})
				}
			}
			memory, err := server.MemoryInfo()
			expect.NoError(b, err)
			return float64(memory.RSS) / (1 << 20)
		}
		early, late := after(10000), after(90000)
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(late, "MiB")
		b.ReportMetric(late/early, "late/early")
	}
}
