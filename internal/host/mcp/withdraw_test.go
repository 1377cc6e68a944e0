package mcp_test

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/internal/host/gate"
	"github.com/rtakit/rta/internal/host/hosttest"
	"github.com/rtakit/rta/internal/host/trust"
)

// withdraw takes each kind of authority away under some hardship.
func withdraw(t *testing.T, w world, begin func() (end func()), command func(string) *exec.Cmd) {
	w.OK("kv", "set", "db", "hunter2")
	w.OK("plugin", "allow", "ranch")
	w.grant("kv.get", "db")
	bot, end := w.agent(), begin()
	run := func(line string) {
		t.Helper()
		if result := w.Wait(command(line)); result.Exit != 0 {
			t.Fatalf("%s: %+v", line, result)
		}
	}
	run("grant revoke --agent bot")
	bot.Fails(gate.CodeGrant, "kv_get", args{"key": "db"})
	run("plugin disallow ranch")
	equal(t, w.rows("plugin list", "Status", "Allowed"), []string{"trusted"})
	run("lock add bot")
	bot.Fails(gate.CodeLocked, "kv_list", nil)
	run("plugin untrust ranch")
	bot.Fails(trust.CodeUntrusted, "ranch_count", nil)
	end()

	// It all outlasts the hardship, and the next change to each store.
	w.grant("kv.set")
	w.OK("lock", "add", "other")
	equal(t, w.rows("grant list", "Target"), []string{"kv.set"})
	equal(t, w.rows("lock list", "Agent"), []string{"bot", "other"})
	w.OK("lock", "rm", "bot")
	w.OK("plugin", "trust", "ranch")
	w.agent().OK("ranch_count", nil)
}

func TestAuthorityIsTakenAwayWhereNoFileCanGrow(t *testing.T) {
	w := newWorld(t)
	withdraw(t, w, func() func() { return func() {} }, func(line string) *exec.Cmd { return w.limited(0, line) })
	expect.Contains(t, w.Wait(w.limited(0, "lock add bot")).Stdout, "locked bot\nwarning: this is in force, but is not in the record")
}

func TestAuthorityIsTakenAwayPastAHeldLock(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for each lock")
	}
	w := newWorld(t)
	withdraw(t, w, func() func() {
		return hold(t, w.Data, "grants.json.lock", "locks.json.lock", "trust.json.lock", "plugins.lock")
	}, w.hurried)
	release := hold(t, w.Data, "record/current.jsonl")
	expect.Contains(t, w.Wait(w.hurried("lock add bot")).Stdout, "locked bot", "another process holds its lock")
	release()

	release = hold(t, w.Data, "grants.json.lock")
	term := w.Terminal("grant", "allow", "kv", "--agent", "bot")
	term.Expect("waiting for another rta")
	release()
	equal(t, term.Wait(), 0)
}

// hurried is a command that is killed if it hangs.
func (w world) hurried(command string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(w.t.Context(), hosttest.Patience/4)
	w.t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, w.RTA, strings.Fields(command)...)
	cmd.Env = w.Env
	return cmd
}

func hold(t *testing.T, dir string, names ...string) (release func()) {
	var files []*os.File
	for _, name := range names {
		f, err := os.OpenFile(dir+"/"+name, os.O_RDWR|os.O_CREATE, 0o600)
		expect.NoError(t, err)
		expect.NoError(t, syscall.Flock(int(f.Fd()), syscall.LOCK_EX))
		files = append(files, f)
	}
	return func() {
		for _, f := range files {
			expect.NoError(t, f.Close())
		}
	}
}

// onSmallDisk moves the data directory to a file system of its own, which a process keeps mounted.
func onSmallDisk(t *testing.T, w world) {
	mount := t.TempDir()
	keeper := w.Program("unshare", "-Urm", "sh", "-c", `mount -t tmpfs -o size=64m,nr_inodes=100 none "$0" && echo && exec sleep 600`, mount)
	out, err := keeper.StdoutPipe()
	expect.NoError(t, err)
	if keeper.Start() != nil {
		t.Skip("there is no unshare")
	}
	t.Cleanup(func() { _ = keeper.Wait() })
	if _, err := bufio.NewReader(out).ReadString('\n'); err != nil {
		t.Skip("this user may not mount a file system")
	}
	disk := fmt.Sprintf("/proc/%d/root%s", keeper.Process.Pid, mount)
	expect.NoError(t, os.CopyFS(disk, os.DirFS(w.Data)))
	expect.NoError(t, os.RemoveAll(w.Data))
	expect.NoError(t, os.Symlink(disk, w.Data))
}

func fill(t *testing.T, w world) {
	expect.Contains(t, w.Wait(w.Program("sh", "-c", `cat /dev/zero > "$0"`, w.Data+"/filler")).Stderr, "No space left")
}

func TestAuthorityIsTakenAwayOnAFullDisk(t *testing.T) {
	w := newWorld(t)
	onSmallDisk(t, w)
	w.OK("kv", "set", "db", "hunter2")
	w.grant("kv.get", "db")
	bot := w.agent()
	bot.OK("kv_get", args{"key": "db"})
	fill(t, w)
	w.OK("grant", "revoke", "--all")
	bot.Fails(gate.CodeGrant, "kv_get", args{"key": "db"})
	w.OK("lock", "add", "bot")
	bot.Fails(gate.CodeLocked, "kv_list", nil)
	w.agent().Fails(gate.CodeLocked, "kv_list", nil)
}

func TestServersAreCutOffWhereNoFileCanBeMade(t *testing.T) {
	for _, command := range []string{"lock add bot", "grant revoke --all"} {
		t.Run(command, func(t *testing.T) {
			w := newWorld(t)
			onSmallDisk(t, w)
			w.grant("kv.set")
			bot := w.agent()
			for i := 0; os.WriteFile(fmt.Sprint(w.Data, "/", i), nil, 0o600) == nil; {
				i++
			}
			expect.Contains(t, w.Fails(1, gate.CodeStore, strings.Fields(command)...), "the server of bot on "+w.Data+" now refuses every call")
			bot.Fails(gate.CodeLocked, "kv_list", nil)
		})
	}
}
