package mcp_test

import (
	"fmt"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/internal/host/call"
	"github.com/rtakit/rta/internal/host/gate"
	"github.com/rtakit/rta/internal/host/mcp/mcptest"
)

func missing(have, acknowledged []string) []string {
	return slices.DeleteFunc(slices.Clone(acknowledged), func(item string) bool { return slices.Contains(have, item) })
}

// setUntilKilled keeps a server busy spending, recording and storing, and kills it soon after its first answer.
func setUntilKilled(t *testing.T, bot *mcptest.Client, prefix string, after time.Duration) (acknowledged []string) {
	var mu sync.Mutex
	var calling sync.WaitGroup
	kill := sync.OnceFunc(func() { time.AfterFunc(after, func() { _ = bot.Cmd.Process.Kill() }) })
	for caller := range 3 {
		calling.Go(func() {
			defer kill()
			for i := 0; ; i++ {
				key := fmt.Sprint(prefix, "/", caller, "/", i)
				if a := bot.Try(t.Context(), "kv_set", args{"key": key, "value": "v"}); a.Err != nil || a.IsError {
					equal(t, a.Text, "")
					return
				}
				kill()
				mu.Lock()
				acknowledged = append(acknowledged, key)
				mu.Unlock()
			}
		})
	}
	calling.Wait()
	return acknowledged
}

func TestAKilledServerLosesNothingAcknowledged(t *testing.T) {
	const uses = 1000000
	w, random := newWorld(t), rand.New(rand.NewPCG(1, 1))
	w.grant("kv.set", "--max-uses", fmt.Sprint(uses))
	var acknowledged []string
	for round := range 25 {
		acknowledged = append(acknowledged, setUntilKilled(t, w.agent(), fmt.Sprint(round), time.Duration(random.IntN(20e6)))...)
	}
	stored := w.rows("kv list", "Key")
	var recorded []string
	for _, inputs := range w.rows("agent log --target kv.set --limit 1000000", "Inputs") {
		recorded = append(recorded, strings.TrimPrefix(strings.Fields(inputs)[0], "key="))
	}
	var left int
	_, err := fmt.Sscan(w.rows("grant list", "Uses left")[0], &left)
	expect.NoError(t, err)

	equal(t, missing(stored, acknowledged), nil)
	equal(t, missing(recorded, stored), nil) // nothing ran unrecorded
	if len(acknowledged) < 25 || uses-left < len(stored) {
		t.Errorf("%d calls were acknowledged and %d ran, on %d uses", len(acknowledged), len(stored), uses-left)
	}
	w.OK("doctor")
}

func TestAKilledCommandLosesNothingAcknowledged(t *testing.T) {
	w, random := newWorld(t), rand.New(rand.NewPCG(2, 2))
	for _, c := range []struct{ command, list, column string }{
		{"grant allow kv.set %s --agent bot --max-uses 3", "grant list", "Record"},
		{"kv set %s value", "kv list", "Key"},
		{"lock add %s", "lock list", "Agent"},
	} {
		var acknowledged []string
		// The delay grows after a kill and shrinks after a success, and so hovers where the command writes.
		for delay, kills := 10*time.Millisecond, 0; kills < 20 || len(acknowledged) < 10; {
			name := fmt.Sprint("n", kills+len(acknowledged))
			if survives(t, w.Command(strings.Fields(fmt.Sprintf(c.command, name))...), delay+time.Duration(random.Int64N(int64(delay/4)))) {
				acknowledged, delay = append(acknowledged, name), delay*8/10
			} else {
				kills, delay = kills+1, delay*12/10
			}
		}
		equal(t, missing(w.rows(c.list, c.column), acknowledged), nil)
	}
	equal(t, slices.Compact(w.rows("grant list", "Uses left", "Status")), []string{"3 of 3 active"})
	if granted, recorded := w.rows("grant list", "ID"), w.OK("agent", "log", "--limit", "10000"); len(granted) > 0 {
		expect.Contains(t, recorded, granted...)
	}
	w.OK("doctor")
}

func survives(t *testing.T, cmd *exec.Cmd, delay time.Duration) bool {
	expect.NoError(t, cmd.Start())
	defer time.AfterFunc(delay, func() { _ = cmd.Process.Kill() }).Stop()
	if err := cmd.Wait(); err != nil && cmd.ProcessState.Exited() {
		t.Fatalf("%v: %v", cmd.Args, err)
	}
	return cmd.ProcessState.Success()
}

// limited runs rta where no file can grow past that many blocks, as on a full disk.
func (w world) limited(blocks int, command string) *exec.Cmd {
	return w.Program("/bin/sh", "-c", fmt.Sprintf("ulimit -f %d; exec rta %s", blocks, command))
}

func TestAFullDiskLosesNothing(t *testing.T) {
	w := newWorld(t)
	w.OK("kv", "set", "db", "hunter2")
	w.OK("lock", "add", "other")
	w.grant("kv.set", "--max-uses", "2")
	state := func() string {
		return w.OK("kv", "get", "db") + w.OK("kv", "list") + w.OK("grant", "list") + w.OK("lock", "list") + w.OK("agent", "log")
	}
	before := state()
	for _, command := range []string{"kv set db new", "kv rename db x", "kv rm db -y", "grant allow kv.rm --agent bot", "lock rm other"} {
		result := w.Wait(w.limited(0, command))
		equal(t, result.Exit, 1)
		expect.Contains(t, result.Stderr, "file too large")
	}
	bot := mcptest.Start(t, w.limited(0, "mcp serve --as bot --consent"))
	bot.Fails(gate.CodeStore, "kv_set", args{"key": "db", "value": "new"})
	bot.Fails(gate.CodeStore, "kv_rm", args{"key": "db"})
	bot.OK("kv_list", nil)
	equal(t, state(), before)
}

func TestACallThatCannotBeRecordedDoesNotRun(t *testing.T) {
	w := newWorld(t)
	w.grant("kv.set", "--max-uses", "2")
	// The count of uses fits, and only part of the entry does.
	mcptest.Start(t, w.limited(2, "mcp serve --as bot")).Fails(call.CodeRecord, "kv_set", args{"key": strings.Repeat("k", 3000), "value": "v"})
	equal(t, w.rows("grant list", "Uses left"), []string{"2 of 2"})
	w.agent().OK("kv_set", args{"key": "db", "value": "v"})
	equal(t, w.rows("agent log", "Event"), []string{"plugin trust", "grant allow", "ran"})
}

func TestADamagedStoreHonoursNothingAndStays(t *testing.T) {
	w := newWorld(t)
	w.OK("kv", "set", "db", "hunter2")
	w.OK("lock", "add", "other")
	w.grant("kv.get", "db")
	bot := w.agent("--consent")
	for _, c := range []struct{ path, code, write string }{
		{w.Data + "/grants.json", gate.CodeStore, "grant allow kv.set --agent bot"},
		{w.Data + "/locks.json", gate.CodeStore, "lock add bot"},
		{w.Data + "/kv.age", "kv.store", "kv set new value"},
		{w.Config + "/kv.key", "kv.store", "kv set new value"},
	} {
		whole := expect.File(t, c.path)
		for _, damaged := range []string{whole[:len(whole)/2], ""} {
			bot.OK("kv_get", args{"key": "db"})
			w.WriteFile(c.path, damaged)
			expect.Lacks(t, bot.Fails(c.code, "kv_get", args{"key": "db"}).Text, w.Dir)
			w.Fails(1, c.code, strings.Fields(c.write)...)
			examined := w.Run("doctor")
			equal(t, examined.Exit, 1)
			expect.Contains(t, examined.Stdout, c.path)
			equal(t, expect.File(t, c.path), damaged)
			w.WriteFile(c.path, whole)
		}
	}
}
