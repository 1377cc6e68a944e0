package mcp_test

import (
	"os"
	"slices"
	"testing"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/internal/host/gate"
	"github.com/rtakit/rta/internal/host/mcp/mcptest"
	"github.com/rtakit/rta/internal/host/trust"
)

// with returns the same home, as a process with one more variable sees it.
func (w world) with(variable string) world {
	home := *w.Home
	home.Env = append(slices.Clone(home.Env), variable)
	return world{&home, w.t}
}

func TestAWideGrantDoesNotMoveAKeyToWhereItCanBeRevealed(t *testing.T) {
	w := newWorld(t)
	w.OK("kv", "set", "prod/db", "hunter2")
	bot := w.agent()
	w.grant("kv")
	w.grant("kv.get", "scratch/")
	refusal := bot.Fails(gate.CodeGrant, "kv_rename", args{"key": "prod/db", "new-name": "scratch/db"})
	expect.Contains(t, refusal.Message+refusal.Hint, "may reveal", "grant allow kv.rename prod/db scratch/db ")
	bot.OK("kv_rename", args{"key": "prod/db", "new-name": "prod/postgres"})
	w.grant("kv.get", "prod/postgres")
	bot.OK("kv_rename", args{"key": "prod/postgres", "new-name": "scratch/db"})

	bot.OK("kv_rename", args{"key": "scratch/db", "new-name": "later/db"})
	expect.Contains(t, w.OK("grant", "allow", "kv.get", "later/", "--agent", "bot"), "this reveals what bot moved from scratch/db to later/db")
	expect.Lacks(t, w.OK("grant", "allow", "kv.get", "other/", "--agent", "bot"), "warning")

	w.grant("ranch")
	w.grant("ranch.brand", "public/")
	bot.Fails(gate.CodeGrant, "ranch_move", args{"name": "daisy", "to": "public/daisy"})
}

func TestAnAgentsNameHasNoCase(t *testing.T) {
	w := newWorld(t)
	claude := mcptest.Stdio(t, w.Home, "--as", "claude")
	expect.Lacks(t, w.OK("lock", "add", "Claude"), "warning")
	claude.Fails(gate.CodeLocked, "kv_list", nil)
	w.OK("lock", "rm", "CLAUDE")
	w.OK("grant", "allow", "ranch.sweep", "--agent", "Claude")
	claude.OK("ranch_sweep", nil)
	w.OK("grant", "revoke", "--agent", "CLAUDE")
	claude.Fails(gate.CodeGrant, "ranch_sweep", nil)
	equal(t, w.rows("agent log --agent cLaude --outcome ran", "Target"), []string{"ranch.sweep"})
}

func TestANameThatNeverConnectedGetsAWarning(t *testing.T) {
	w := newWorld(t)
	expect.Contains(t, w.OK("lock", "add", "cluade"), "warning: no agent named cluade has ever connected\n")
	expect.NoError(t, mcptest.Stdio(t, w.Home, "--as", "claude").Close())
	w.agent()
	const warning = "warning: no agent named cluade has ever connected; the nearest name is claude"
	expect.Contains(t, w.OK("lock", "add", "cluade"), warning)
	expect.Contains(t, w.Fails(1, "grant.notfound", "grant", "revoke", "--agent", "cluade"), warning)
	expect.Contains(t, w.OK("grant", "allow", "kv", "--agent", "cluade"), warning)
}

func TestTheOperatorReachesAServerOnAnotherDataDirectory(t *testing.T) {
	for _, c := range []struct{ name, shell, server string }{
		{"the shell has XDG_DATA_HOME", "XDG_DATA_HOME=", "UNUSED="},
		{"the server has RTA_DATA_DIR", "UNUSED=", "RTA_DATA_DIR="},
		{"each has its own", "RTA_DATA_DIR=", "XDG_DATA_HOME="},
	} {
		t.Run(c.name, func(t *testing.T) {
			w := newWorld(t)
			reach(t, w.with(c.shell+w.Tmp+"/shell"), w.with(c.server+w.Tmp+"/server"))
		})
	}
}

func reach(t *testing.T, shell, server world) {
	server.OK("kv", "set", "db", "hunter2")
	server.grant("kv.get", "db")
	bot, db := server.agent(), args{"key": "db"}
	shell.OK("lock", "add", "bot")
	bot.Fails(gate.CodeLocked, "kv_get", db)
	shell.OK("lock", "rm", "bot")
	bot.OK("kv_get", db)

	equal(t, shell.rows("grant list", "Target"), []string{"kv.get"})
	shell.OK("grant", "revoke", "--agent", "bot")
	bot.Fails(gate.CodeGrant, "kv_get", db)
	expect.Contains(t, shell.Fails(1, "grant.unreachable", "grant", "allow", "kv.get", "db", "--agent", "bot"), "the server of bot", "RTA_DATA_DIR=")
	expect.Contains(t, shell.OK("doctor"), "the server of bot")
	equal(t, shell.rows("agent log --agent bot", "Event"), []string{"grant allow", "lock add", "refused", "lock rm", "ran", "grant revoke", "refused"})

	answer := server.agent("--consent").Go(t.Context(), "kv_get", db)
	shell.OK("agent", "allow", shell.pending())
	equal(t, (<-answer).Body, "hunter2")
}

func TestTrustIsWithdrawnFromAServerOnAnotherDataDirectory(t *testing.T) {
	w := newWorld(t)
	w.OK("plugin", "allow", "ranch")
	bot, shell := w.agent(), w.with("XDG_DATA_HOME="+w.Tmp+"/shell")
	shell.OK("plugin", "trust", "ranch")
	expect.Contains(t, shell.OK("plugin", "disallow", "ranch"), w.Data)
	equal(t, w.rows("plugin list", "Status", "Allowed"), []string{"trusted"})
	shell.OK("plugin", "untrust", "ranch")
	bot.Fails(trust.CodeUntrusted, "ranch_count", nil)
	shell.Fails(1, trust.CodeUntrusted, "ranch", "count")
}

func TestALockHoldsForAServerThatStartsLater(t *testing.T) {
	w := newWorld(t)
	w.with("XDG_DATA_HOME="+w.Tmp+"/shell").OK("lock", "add", "bot")
	w.agent().Fails(gate.CodeLocked, "kv_list", nil)
	w.with("RTA_DATA_DIR="+w.Tmp+"/new").agent().Fails(gate.CodeLocked, "kv_list", nil)
	w.with("HOME="+w.Work).with("XDG_DATA_HOME="+w.Tmp+"/shell").agent().Fails(gate.CodeLocked, "kv_list", nil)
}

func TestAServerThatCannotBeFoundTakesNoCalls(t *testing.T) {
	w := newWorld(t)
	bot := w.with("RTA_DATA_DIR=" + w.Tmp + "/server").agent()
	bot.OK("kv_list", nil)
	expect.NoError(t, os.RemoveAll(w.Data))
	bot.Fails(gate.CodeLocked, "kv_list", nil)
}
