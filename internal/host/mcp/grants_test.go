package mcp_test

import (
	"os"
	"testing"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/internal/host/gate"
	"github.com/rtakit/rta/internal/host/hosttest"
	"github.com/rtakit/rta/internal/host/mcp/mcptest"
	"github.com/rtakit/rta/internal/host/trust"
)

func TestUsesAreSpentAtomicallyAcrossServers(t *testing.T) {
	w := newWorld(t)
	servers := []*mcptest.Client{w.agent(), w.agent(), w.agent(), mcptest.HTTP(t, w.Home, "--as", "bot").Connect("")}
	w.grant("ranch.sweep", "--max-uses", "5")
	var answers []<-chan mcptest.Answer
	for i := range 200 {
		answers = append(answers, servers[i%len(servers)].Go(t.Context(), "ranch_sweep", nil))
	}
	codes := map[string]int{}
	for _, answer := range answers {
		a := <-answer
		expect.NoError(t, a.Err)
		codes[a.Code]++
	}
	equal(t, codes, map[string]int{"": 5, gate.CodeGrant: 195})
	equal(t, len(w.ran()), 5)
	equal(t, len(w.rows("agent log --limit 500 --outcome refused", "Target")), 195)
	equal(t, w.rows("grant list", "Uses left", "Status"), []string{"0 of 5 spent"})
}

func TestARefusedCallSpendsNoUseAndAFailedOneDoes(t *testing.T) {
	w := newWorld(t)
	bot := w.agent()
	w.grant("kv.rename", "a/", "--max-uses", "3")
	bot.Fails("core.input.missing", "kv_rename", args{"key": "a/x"})
	bot.Fails(gate.CodeGrant, "kv_rename", args{"key": "a/x", "new-name": "b"})
	bot.Fails("kv.notfound", "kv_rename", args{"key": "a/x", "new-name": "a/y"})
	equal(t, w.rows("grant list", "Uses left"), []string{"2 of 3"})
}

func TestAGrantEnds(t *testing.T) {
	w := newWorld(t)
	bot := w.agent()
	w.grant("ranch.sweep")
	bot.OK("ranch_sweep", nil)
	w.OK("grant", "revoke", "ranch.sweep")
	bot.Fails(gate.CodeGrant, "ranch_sweep", nil)

	w.grant("ranch.sweep", "--ttl", "1s")
	hosttest.Eventually(t, "the grant to expire", func() bool { return bot.Try(t.Context(), "ranch_sweep", nil).Code == gate.CodeGrant })
	equal(t, w.rows("grant list", "ID"), nil)
}

func TestAGrantIsBoundToTheAgentAndTheBinary(t *testing.T) {
	w := newWorld(t)
	bot := w.agent()
	w.grant("ranch.sweep")
	bot.OK("ranch_sweep", nil)
	mcptest.Stdio(t, w.Home, "--as", "other").Fails(gate.CodeGrant, "ranch_sweep", nil)

	w.WriteProgram("rta-plugin-ranch", expect.File(t, w.Bin+"/rta-plugin-ranch")+"rebuilt")
	w.OK("plugin", "trust", "ranch")
	bot.Fails(trust.CodeUntrusted, "ranch_sweep", nil)
	w.agent().Fails(gate.CodeGrant, "ranch_sweep", nil)
	equal(t, w.rows("grant list", "Status"), []string{"plugin changed"})
}

func TestALockRefusesEveryCall(t *testing.T) {
	w := newWorld(t)
	bot := w.agent()
	w.grant("ranch.sweep", "--max-uses", "1")
	bot.OK("kv_list", nil)
	w.OK("lock", "add", "bot")
	equal(t, w.rows("lock list", "Agent"), []string{"bot"})
	bot.Fails(gate.CodeLocked, "kv_list", nil)
	bot.Fails(gate.CodeLocked, "ranch_sweep", nil)
	mcptest.Stdio(t, w.Home, "--as", "other").OK("kv_list", nil)

	w.OK("lock", "rm", "bot")
	w.Fails(1, "lock.notfound", "lock", "rm", "bot")
	bot.OK("ranch_sweep", nil)
}

func TestTheRecordHoldsEveryCallAndChange(t *testing.T) {
	w := newWorld(t)
	bot := w.agent()
	w.OK("ranch", "sweep") // a person's call is not an agent's
	bot.OK("ranch_count", nil)
	bot.Fails("ranch.login", "ranch_login", nil)
	bot.Fails(gate.CodeGrant, "ranch_sweep", nil)
	bot.Fails("core.input.unknown", "ranch_count", args{"x": 1})
	bot.Try(t.Context(), "grant_allow", nil)
	w.grant("ranch.sweep")
	bot.OK("ranch_sweep", nil)
	for _, command := range [][]string{
		{"grant", "revoke", "--all"}, {"lock", "add", "bot"}, {"lock", "rm", "bot"},
		{"plugin", "allow", "ranch"}, {"plugin", "disallow", "ranch"}, {"plugin", "untrust", "ranch"},
	} {
		w.OK(command...)
	}
	bot.Fails(trust.CodeUntrusted, "ranch_count", nil)
	equal(t, w.rows("agent log", "Agent", "Event", "Target"), []string{
		"plugin trust ranch", "bot ran ranch.count", "bot failed ranch.login", "bot refused ranch.sweep", "bot refused ranch.count", "bot refused grant.allow",
		"bot grant allow ranch.sweep", "bot ran ranch.sweep", "bot grant revoke ranch.sweep", "bot lock add", "bot lock rm",
		"plugin allow ranch", "plugin disallow ranch", "plugin untrust ranch", "bot refused ranch.count",
	})
	equal(t, w.rows("agent log --agent bot --target ranch --limit 2", "Event"), []string{"grant revoke", "refused"})
}

func TestPathsStayInTheRoots(t *testing.T) {
	w := newWorld(t)
	outside := w.WriteFile(w.Tmp+"/outside", "")
	w.configure("    own: " + outside + "\n")
	expect.NoError(t, os.Symlink(outside, w.Work+"/link"))
	bot := w.agent()
	equal(t, bot.OK("ranch_file_read", args{"file": "a/b"}).Body, `{"file":"`+w.Work+`/a/b","own":"`+outside+`"}`)
	for _, path := range []string{outside, "../tmp/outside", "link"} {
		bot.Fails(gate.CodePath, "ranch_file_read", args{"file": path})
	}

	wide := w.agent("--root", w.Dir, "--root", w.Tmp)
	wide.OK("ranch_file_read", args{"file": outside})
	for _, path := range []string{w.Work + "/a", w.Data + "/grants.json", ".config/rta/kv.key"} {
		wide.Fails(gate.CodePath, "ranch_file_read", args{"file": path})
	}
	mcptest.HTTP(t, w.Home, "--as", "bot").Connect("").Fails(gate.CodePath, "ranch_file_read", args{"file": "tokens"})
}

func TestAGrantOnAPathGoesByWhereItLeads(t *testing.T) {
	w := newWorld(t)
	w.WriteFile(w.Work+"/open/file", "")
	expect.NoError(t, os.Symlink("../trace", w.Work+"/open/out"))
	expect.NoError(t, os.Symlink("file", w.Work+"/open/in"))
	bot := w.agent()
	w.grant("ranch.file.write", "open/")
	w.grant("ranch.file.burn", "open/")
	bot.OK("ranch_file_write", args{"file": "./open/in"})
	bot.OK("ranch_file_burn", args{"file": "open/file"})
	bot.Fails(gate.CodeGrant, "ranch_file_write", args{"file": "open/out"})
	bot.Fails(gate.CodePath, "ranch_file_burn", args{"file": "open/in"})
}

func TestADefaultPathAtHomeIsNotLookedForInTheRoot(t *testing.T) {
	w := newWorld(t)
	w.agent().Fails(gate.CodePath, "ranch_file_diary", nil)
	equal(t, w.agent("--root", w.Work, "--root", w.Dir).OK("ranch_file_diary", nil).Body, `{"file":"`+w.Dir+`/diary"}`)
}

func TestAPathIsRevokedInTheWordsThatGrantedIt(t *testing.T) {
	w := newWorld(t)
	w.grant("ranch.file.write", "open/", "kept/")
	w.OK("grant", "revoke", "ranch.file.write", "open/")
	equal(t, w.rows("grant list", "Record"), []string{w.Work + "/kept/"})
}
