package mcp_test

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/internal/host/hosttest"
	"github.com/rtakit/rta/internal/host/mcp"
	"github.com/rtakit/rta/internal/host/mcp/mcptest"
)

const memoryCap = 300 // MB

func loadedWorld(t *testing.T) world {
	if testing.Short() {
		t.Skip("it puts a server under load")
	}
	return withRanch(t) // one at a time, as each takes all the processors
}

// peak returns the most memory that a running process has had, in MB.
func peak(cmd *exec.Cmd) (megabytes int) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid))
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	_, _ = fmt.Sscan(rest, &megabytes)
	return megabytes / 1000
}

// capped kills a server that passes the cap, so that it cannot take the machine with it.
func capped(t *testing.T, cmd *exec.Cmd) {
	var watching sync.WaitGroup
	t.Cleanup(watching.Wait)
	watching.Go(func() {
		most := 0
		for ; t.Context().Err() == nil && most <= memoryCap; time.Sleep(10 * time.Millisecond) {
			most = max(most, peak(cmd))
		}
		if t.Logf("%d MB", most); most > memoryCap {
			t.Errorf("the server passed %d MB", memoryCap)
			_ = cmd.Process.Kill()
		}
	})
}

// crowd makes calls all at once, and counts their codes. That of a success is "".
func crowd(t *testing.T, c *mcptest.Client, calls int, tool string, arguments args) map[string]int {
	var answers []<-chan mcptest.Answer
	for range calls {
		answers = append(answers, c.Go(t.Context(), tool, arguments))
	}
	codes := map[string]int{}
	for _, answer := range answers {
		a := <-answer
		expect.NoError(t, a.Err)
		codes[a.Code]++
	}
	return codes
}

func TestManyListsOfALargeStore(t *testing.T) {
	w := loadedWorld(t)
	for _, key := range []string{"a", "b", "c"} {
		set := w.Command("kv", "set", key)
		set.Stdin = strings.NewReader(strings.Repeat("x", 1<<20))
		equal(t, w.Wait(set).Exit, 0)
	}
	bot := w.agent()
	capped(t, bot.Cmd)
	equal(t, crowd(t, bot, 250, "kv_list", nil), map[string]int{"": 250})
}

func TestManyLargeResults(t *testing.T) {
	w := loadedWorld(t)
	bot := w.agent()
	capped(t, bot.Cmd)
	equal(t, crowd(t, bot, 24, "ranch_moo", args{"bytes": 7 << 20}), map[string]int{"": 24})
}

func TestManyLargeRequests(t *testing.T) {
	w := loadedWorld(t)
	s := mcptest.HTTP(t, w.Home, "--as", "bot")
	stdio := w.agent()
	capped(t, s.Cmd)
	capped(t, stdio.Cmd)
	for _, bot := range []*mcptest.Client{stdio, s.Connect(""), s.Connect("2025-06-18")} {
		codes := crowd(t, bot, 30, "ranch_say", args{"text": strings.Repeat("x", 4<<20-1000)})
		equal(t, codes[""] > 0 && codes[""]+codes[mcp.CodeBusy] == 30, true)
	}
}

func TestAClientThatStopsReading(t *testing.T) {
	w := loadedWorld(t)
	for name, request := range map[string]func(id int) string{
		"calls": func(id int) string { return say(id, `{"text":"`+strings.Repeat("x", 20000)+`"}`) },
		"lists": func(id int) string { return fmt.Sprintf(`{"jsonrpc":"2.0","id":%d,"method":"tools/list"}`, id) },
		"large": func(id int) string { return toolCall(id, "ranch_moo", `{"bytes":2000000}`) },
	} {
		c := w.wireClient()
		capped(t, c.cmd)
		c.exchange(initialize)
		const plenty = 100000
		var sent atomic.Int64
		go func() {
			for err := error(nil); err == nil && sent.Load() < plenty; {
				_, err = io.WriteString(c.in, request(int(sent.Add(1)))+"\n")
			}
		}()
		for before := int64(-1); sent.Load() != before; time.Sleep(time.Second) {
			before = sent.Load()
		}
		if sent.Load() >= plenty {
			t.Errorf("%s: the server read on", name)
		}
		expect.Contains(t, c.next(), `"result"`)
		expect.NoError(t, c.cmd.Process.Kill())
	}
}

func TestTheIdlestSessionsGiveWay(t *testing.T) {
	w := loadedWorld(t)
	s := mcptest.HTTP(t, w.Home, "--as", "bot")
	capped(t, s.Cmd)
	status := func(open []string) int {
		status, _, _ := send(t, s, http.MethodPost, `{"jsonrpc":"2.0","id":1,"method":"ping"}`, open...)
		return status
	}
	idle, used := session(t, s), session(t, s)
	for i := range 20000 {
		if session(t, s); i%900 == 0 {
			equal(t, status(used), http.StatusOK)
		}
	}
	equal(t, status(idle), http.StatusNotFound)

	weighty := strings.Replace(initialize, `"test"`, `"`+strings.Repeat("x", 2<<20)+`"`, 1)
	for range 160 {
		send(t, s, http.MethodPost, weighty, "Authorization", "Bearer "+s.Token)
	}
	equal(t, status(used), http.StatusOK)
}

func TestAHugeRecordIsRefusedBeforeItIsKept(t *testing.T) {
	w := loadedWorld(t)
	w.grant("kv.set")
	bot := w.agent()
	for range 40 {
		bot.Fails("core.input.toolarge", "kv_set", args{"key": strings.Repeat("k", 4e6), "value": "v"})
	}
	files, err := filepath.Glob(w.Data + "/record/*")
	expect.NoError(t, err)
	equal(t, len(files) == 1 && len(expect.File(t, files[0])) < 1<<20, true)
}

func TestTheServersLimitsFromBothSides(t *testing.T) {
	w := loadedWorld(t)
	w.grant("ranch.weigh")
	c := w.wireClient("--consent")
	capped(t, c.cmd)
	c.exchange(initialize)
	sized := func(size int) string {
		return say(1, `{"text":"`+strings.Repeat("x", size-len(say(1, `{"text":""}`)))+`"}`)
	}
	nested := func(depth int) string {
		return say(1, `{"text":`+strings.Repeat("[", depth-3)+strings.Repeat("]", depth-3)+`}`)
	}
	weigh := func(size int) string { return toolCall(1, "ranch_weigh", `{"name":"`+strings.Repeat("x", size)+`"}`) }
	moo := func(size int) string {
		return toolCall(1, "ranch_moo", fmt.Sprintf(`{"bytes":%d}`, size-len(`{"type":"text","body":""}`)))
	}
	for _, limit := range []struct {
		request func(int) string
		most    int
		refusal string
	}{
		{sized, 4 << 20, "larger than 4 MiB"}, {nested, 1000, "nested too deeply"},
		{weigh, 64 << 10, "core.input.toolarge"}, {moo, 8 << 20, "core.result.toolarge"},
	} {
		expect.Lacks(t, c.exchange(limit.request(limit.most)), limit.refusal)
		expect.Contains(t, c.exchange(limit.request(limit.most+1)), limit.refusal)
	}
	for id := range 16 {
		c.send(toolCall(10+id, "ranch_sweep", "{}"))
	}
	hosttest.Eventually(t, "16 parked calls", func() bool { return len(w.rows("agent pending", "ID")) == 16 })
	expect.Contains(t, c.exchange(toolCall(2, "ranch_sweep", "{}")), "core.grant.required")
}

func TestRunningCallsShareALimitOnArguments(t *testing.T) {
	w := loadedWorld(t)
	bot := w.agent()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	third := args{"text": strings.Repeat("x", 4<<20-1000)}
	for range 3 {
		bot.Go(ctx, "ranch_wait", third)
	}
	hosttest.Eventually(t, "the calls to start", func() bool { return len(w.ran()) == 3 })
	bot.Fails(mcp.CodeBusy, "ranch_say", third)
	bot.OK("ranch_say", args{"text": "small"})
}
