package mcp_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/internal/host/gate"
	"github.com/rtakit/rta/internal/host/mcp/mcptest"
	"github.com/rtakit/rta/sdk/view"
)

func TestAReadNeedsNothing(t *testing.T) {
	w := newWorld(t)
	w.OK("kv", "set", "db", "hunter2")
	bot := w.agent()
	expect.Contains(t, bot.OK("kv_list", nil).Text, `"db"`)
	expect.Contains(t, bot.OK("sys_ps", args{"limit": 1}).Text, "PID")
	bot.OK("ranch_count", nil)
	equal(t, w.ran(), []string{"ranch.count"})
}

func TestAWriteNeedsAGrant(t *testing.T) {
	w := newWorld(t)
	bot := w.agent()
	for tool, arguments := range map[string]args{"kv_set": {"key": "it's a key", "value": "hunter2"}, "ranch_sweep": nil, "ranch_feed": {"names": []string{"-a", "b"}}} {
		hint := bot.Fails(gate.CodeGrant, tool, arguments).Hint
		// The operator pastes the command from the hint.
		equal(t, w.Wait(w.Program("/bin/sh", "-c", strings.Split(hint, "`")[1])).Stderr, "")
		bot.OK(tool, arguments)
	}
	equal(t, len(w.ran()), 2)
	equal(t, w.OK("kv", "get", "it's a key"), "hunter2")
}

func TestADestructiveNeedsAGrantThatNamesIt(t *testing.T) {
	w := newWorld(t)
	bot := w.agent()
	w.grant("kv")
	w.grant("ranch")
	bot.OK("kv_set", args{"key": "db", "value": "hunter2"})
	bot.OK("ranch_sweep", nil)
	bot.Fails(gate.CodeGrant, "kv_rm", args{"key": "db"})
	bot.Fails(gate.CodeGrant, "ranch_sell", args{"name": "daisy"})
	equal(t, w.ran(), []string{"ranch.sweep"})

	w.grant("kv.rm")
	w.grant("ranch.sell")
	bot.OK("kv_rm", args{"key": "db"})
	bot.OK("ranch_sell", args{"name": "daisy"})
	equal(t, w.rows("kv list", "Key"), nil)
}

func TestNeedsGrantGatesAReadAndScopeNarrowsIt(t *testing.T) {
	w := newWorld(t)
	bot := w.agent()
	// Not a domain name, so that the handler sends no query.
	bot.Fails(gate.CodeGrant, "net_dns", args{"name": "no such"})
	bot.Fails(gate.CodeGrant, "ranch_weigh", args{"name": "daisy"})
	w.grant("net.dns", "no such")
	w.grant("ranch.weigh", "daisy")
	bot.Fails("net.dns.name", "net_dns", args{"name": "no such"})
	bot.OK("ranch_weigh", args{"name": "daisy"})
	bot.Fails(gate.CodeGrant, "ranch_weigh", args{"name": "Daisy"})
	bot.Fails(gate.CodeGrant, "ranch_weigh", nil)
}

func TestEveryElementOfAListNeedsCover(t *testing.T) {
	w := newWorld(t)
	bot := w.agent()
	w.grant("ranch.feed", "cows/", "billy")
	bot.OK("ranch_feed", args{"names": []string{"cows/daisy", "billy"}})
	for _, names := range [][]string{{"billy", "nanny"}, {"billy", ""}, {}, {"cows/%2e%2e/nanny"}} {
		bot.Fails(gate.CodeGrant, "ranch_feed", args{"names": names})
	}
	bot.OK("ranch_feed", args{"names": append(slices.Repeat([]string{"billy"}, 2000), "cows/last")})
	expect.Contains(t, w.OK("agent", "log", "--limit", "1"), "cows/last")
}

func TestRenameAndReadDoNotAddUpToReadingTheKey(t *testing.T) {
	w := newWorld(t)
	w.OK("kv", "set", "prod/db", "hunter2")
	bot := w.agent()
	w.grant("kv.rename", "prod/db")
	w.grant("kv.get", "public/")
	expect.Contains(t, bot.Fails(gate.CodeGrant, "kv_rename", args{"key": "prod/db", "new-name": "public/db"}).Hint, "kv.rename public/db ")
	bot.Fails("kv.notfound", "kv_get", args{"key": "public/db"})
	bot.Fails(gate.CodeGrant, "kv_get", args{"key": "prod/db"})
	bot.Fails(gate.CodeGrant, "kv_get", args{"key": "public/../prod/db"})

	w.grant("ranch.move", "daisy")
	w.grant("ranch.brand", "public/")
	bot.Fails(gate.CodeGrant, "ranch_move", args{"name": "daisy", "to": "public/daisy"})
	w.grant("ranch.move", "public/")
	bot.OK("ranch_move", args{"name": "daisy", "to": "public/daisy"})
}

func TestTheCommandThatExplainPrintsIsEnough(t *testing.T) {
	w := newWorld(t)
	w.OK("kv", "set", "old", "hunter2")
	_, rest, _ := strings.Cut(w.OK("explain", "kv.rename"), "\nagents ")
	command, _, _ := strings.Cut(rest, "\n")
	filled := strings.NewReplacer("<key>", "old", "<new-name>", "new", "<agent>", "bot").Replace(command)
	equal(t, w.Wait(w.Program("/bin/sh", "-c", filled)).Stderr, "")
	w.agent().OK("kv_rename", args{"key": "old", "new-name": "new"})
}

func TestARevealRunsOnlyUnderItsOwnGrant(t *testing.T) {
	w := newWorld(t)
	w.OK("kv", "set", "db", "hunter2")
	w.OK("kv", "set", "api", "swordfish")
	bot := w.agent()
	w.grant("kv")
	w.grant("kv", "db")
	w.grant("ranch", "daisy")
	bot.Fails(gate.CodeGrant, "kv_get", args{"key": "db"})
	bot.Fails(gate.CodeGrant, "ranch_brand", args{"name": "daisy"})
	w.Fails(1, "grant.record", "grant", "allow", "kv.get", "--agent", "bot")

	w.grant("kv.get", "db", "--max-uses", "2")
	w.grant("ranch.brand", "daisy")
	bot.OK("ranch_brand", args{"name": "daisy"})
	expect.Contains(t, bot.Fails(gate.CodeGrant, "ranch_brand", nil).Hint, "`name`")
	bot.Fails(gate.CodeGrant, "kv_get", args{"key": "api"})
	equal(t, bot.OK("kv_get", args{"key": "db"}).Body, "hunter2")

	shown := bot.OK("kv_show", args{"key": "db"}).Text + bot.OK("ranch_papers", nil).Text
	expect.Contains(t, shown, view.Mask, `kv_get {\"key\":\"db\"}`)
	expect.Lacks(t, shown, "hunter2", "lazy-seven")

	bot.OK("kv_get", args{"key": "db"})
	bot.Fails(gate.CodeGrant, "kv_get", args{"key": "db"})
	equal(t, w.rows("agent log --target kv.get --outcome ran", "Agent", "Inputs"), []string{"bot key=db", "bot key=db"})
	expect.Contains(t, w.OK("agent", "log", "--outcome", "ran"), "reveals")
}

func TestAHiddenToolLooksLikeNoTool(t *testing.T) {
	w := newWorld(t)
	humanOnly := strings.Fields("ranch_deed audit_clients keys_backup keys_restore keys_rotate kv_copy kv_edit grant_allow grant_list grant_revoke agent_pending agent_allow agent_deny agent_log lock_add lock_list lock_rm")
	hostSpecific := strings.Fields("ranch_weather sys_ps fs_tree fs_usage fs_hash git_status git_log git_diff")
	web := mcptest.HTTP(t, w.Home, "--as", "bot")
	for bot, hidden := range map[*mcptest.Client][]string{
		w.agent():                 humanOnly,
		web.Connect(""):           append(hostSpecific, humanOnly...),
		web.Connect("2025-06-18"): append(hostSpecific, humanOnly...),
	} {
		listed := bot.Listed()
		equal(t, len(listed)+len(hidden), len(w.rows("explain", "Capability")))
		unknown := bot.Try(t.Context(), "no_such", nil).Err.Error()
		for _, name := range append(hidden, "kv.list") {
			err := bot.Try(t.Context(), name, args{"key": "db"}).Err
			if listed[name] != nil || err == nil || strings.ReplaceAll(err.Error(), name, "no_such") != unknown {
				t.Errorf("%s is listed as %v, and calling it gives %v, not %s", name, listed[name], err, unknown)
			}
		}
	}
	equal(t, w.ran(), nil)
	w.Fails(1, "grant.target", "grant", "allow", "ranch.deed", "--agent", "bot")
}

func TestAnAgentCannotSetTheHostsSwitches(t *testing.T) {
	w := newWorld(t)
	w.configure("profiles:\n  summer:\n    ranch:\n      barn: green\n")
	bot := w.agent()
	for _, name := range []string{"profile", "yes", "dry-run", "colour"} {
		bot.Fails("core.input.unknown", "ranch_count", args{name: "summer"})
	}
	expect.Contains(t, bot.OK("ranch_count", args{"barn": "blue"}).Body, `"barn":"red"`)

	summer := w.agent("--profile", "summer")
	expect.Contains(t, summer.OK("ranch_count", nil).Body, `"barn":"green"`)
	expect.Lacks(t, summer.Fails(gate.CodeGrant, "ranch_paint", nil).Text, "green")
	w.grant("ranch.paint", "green", "--profile", "summer")
	summer.OK("ranch_paint", nil)
	bot.Fails(gate.CodeGrant, "ranch_paint", args{"barn": "green"})
}
