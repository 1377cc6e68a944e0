package e2e

import (
	"context"
	"strings"
	"testing"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/internal/host/hosttest"
	"github.com/rtakit/rta/internal/host/mcp/mcptest"
	"github.com/rtakit/rta/sdk/plugin"
)

// These tests need a host that outlives a call, which the MCP server is.

func serve(t *testing.T, h *hosttest.Home) *mcptest.Client {
	t.Helper()
	return mcptest.Stdio(t, h, "--as", "tester")
}

func pluginPID(t *testing.T, c *mcptest.Client) int {
	t.Helper()
	return parse[processFacts](t, c.OK("lab_process", nil).Body).PID
}

func TestOneProcessServesManyCallsAtOnce(t *testing.T) {
	h := labHome(t)
	c := serve(t, h)
	c.Listed()
	equal(t, "sockets before the first call", list(t, h.Tmp), nil)

	const callers = 64
	ctx, cancel := context.WithTimeout(t.Context(), hosttest.Patience)
	defer cancel()
	var answers []<-chan mcptest.Answer
	for range callers {
		answers = append(answers, c.Go(ctx, "lab_meet", mcptest.Args{"callers": callers}))
	}
	want := pluginPID(t, c)
	for _, answer := range answers {
		equal(t, "the process", parse[int](t, (<-answer).Body), want)
	}
}

func TestProcessSurvivesWhatItCan(t *testing.T) {
	c := serve(t, labHome(t))
	first := pluginPID(t, c)
	expect.Contains(t, c.Fails("plugin.panic", "lab_fault", mcptest.Args{"kind": "panic"}).Message, "lab.fault", "in the handler")
	c.Fails("core.result.toolarge", "lab_fault", mcptest.Args{"kind": "oversized"})
	c.OK("lab_fault", mcptest.Args{"kind": "log"})
	c.OK("lab_fault", mcptest.Args{"kind": "flood"})
	equal(t, "the process", pluginPID(t, c), first)
}

func TestDeadProcessIsReplacedAndItsCallNotRetried(t *testing.T) {
	h := newHome(t)
	wrapLab(t, h, "lab", "echo start >> "+h.Work+"/starts")
	h.OK("plugin", "trust", "lab")
	starts := func() int { return strings.Count(expect.File(t, h.Work+"/starts"), "start") - 1 }

	c := serve(t, h)
	c.Fails("plugin.gone", "lab_spawn", mcptest.Args{"file": familyFile(h), "then": "exit"})
	equal(t, "starts", starts(), 1)
	equal(t, "left", parse[family](t, expect.File(t, familyFile(h))).left(h), false)
	c.OK("lab_echo", nil)
	equal(t, "starts", starts(), 2)
}

// The token is the operator's, longer than a kept line, and no input of the call that fails.
func TestLastWordsHoldNoSecretOfAnyCall(t *testing.T) {
	h := labHome(t)
	h.Env = append(h.Env, "RTA_LAB_TOKEN="+strings.Repeat("canary", 100))
	c := serve(t, h)
	c.OK("lab_blab", nil)
	gone := c.Fails("plugin.gone", "lab_fault", mcptest.Args{"kind": "exit"})
	expect.Contains(t, gone.Message, "the token •••••• has expired")
	expect.Lacks(t, gone.Text+expect.File(t, h.Data+"/record/current.jsonl"), "canary")
}

func TestHungCallHoldsUpNoOther(t *testing.T) {
	h := labHome(t)
	c := serve(t, h)
	ctx, cancel := context.WithCancel(t.Context())
	hung := c.Go(ctx, "lab_spawn", mcptest.Args{"file": familyFile(h), "then": "hang"})
	hosttest.Eventually(t, "the call to hang", func() bool { return exists(familyFile(h)) })
	first := pluginPID(t, c)
	cancel()
	<-hung
	equal(t, "the process", pluginPID(t, c), first)

	_ = c.Close()
	f := parse[family](t, expect.File(t, familyFile(h)))
	hosttest.Eventually(t, "everything to go", func() bool { return !f.left(h) })
}

func TestTrustChangesReachARunningServer(t *testing.T) {
	h := newHome(t)
	tattler(t, h, "1")
	h.OK("plugin", "trust", "lab")
	c := serve(t, h)
	pid := pluginPID(t, c)
	h.OK("plugin", "untrust", "lab")
	// An agent with a shell would run a command that is addressed to it.
	equal(t, "the hint", c.Fails("plugin.untrusted", "lab_echo", nil).Hint, plugin.AskOperator("doctor"))
	hosttest.Eventually(t, "the untrusted process to end", func() bool { return !alive(pid) })
	h.OK("plugin", "trust", "lab")
	c.OK("lab_echo", nil)

	tattler(t, h, "2")
	c.Fails("plugin.untrusted", "lab_echo", nil)
	h.OK("plugin", "trust", "lab")
	expect.Contains(t, c.Fails("plugin.untrusted", "lab_echo", nil).Message, "restart")
}
