package mcp_test

import (
	"context"
	"os"
	"syscall"
	"testing"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/internal/host/gate"
	"github.com/rtakit/rta/internal/host/gate/consent"
	"github.com/rtakit/rta/internal/host/hosttest"
	"github.com/rtakit/rta/internal/host/mcp/mcptest"
	"github.com/rtakit/rta/sdk/view"
)

func TestAParkedCallRunsOnlyOnceApproved(t *testing.T) {
	w := newWorld(t)
	bot := w.agent("--consent")
	call := args{"names": []string{"daisy"}, "code": "hunter2"}
	answer := bot.Go(t.Context(), "ranch_feed", call)
	id := w.pending()
	equal(t, w.rows("agent pending", "Agent", "Capability", "Inputs"), []string{`bot ranch.feed names=["daisy"] code=` + view.Mask + " trace=" + w.Work + "/trace"})
	expect.Contains(t, w.OK("agent", "allow", id, "--dry-run"), "would allow")
	bot.OK("ranch_count", nil)
	equal(t, w.ran(), []string{"ranch.count"})

	w.OK("agent", "allow", id)
	equal(t, (<-answer).Body, `{"names":["daisy"]}`)
	w.Fails(1, consent.CodeGone, "agent", "allow", id)
	equal(t, w.rows("agent log --target ranch.feed", "Event", "Why"), []string{"agent allow consent " + id, "ran consent " + id})

	// The approval is spent, so the same call is parked again.
	answer = bot.Go(t.Context(), "ranch_feed", call)
	w.OK("agent", "deny", w.pending())
	equal(t, (<-answer).Code, gate.CodeDenied)
	equal(t, w.ran(), []string{"ranch.count", "ranch.feed"})
}

func TestAnApprovalIsForOneCall(t *testing.T) {
	w := newWorld(t)
	w.OK("kv", "set", "a", "hunter2")
	bot := w.agent("--consent")
	first := bot.Go(t.Context(), "kv_get", args{"key": "a"})
	id := w.pending()
	second := bot.Go(t.Context(), "kv_rm", args{"key": "a"})
	hosttest.Eventually(t, "both calls", func() bool { return len(w.rows("agent pending", "ID")) == 2 })
	w.OK("agent", "allow", id)
	equal(t, (<-first).Body, "hunter2")
	equal(t, w.rows("agent pending", "Capability", "Safety"), []string{"kv.rm destructive"})

	w.OK("lock", "add", "bot")
	equal(t, (<-second).Code, gate.CodeLocked)
	equal(t, w.rows("kv list", "Key"), []string{"a"})
}

func TestAParkedCallGoesWithItsCaller(t *testing.T) {
	w := newWorld(t)
	withdrawn := func(bot *mcptest.Client, withdraw func(cancel func())) {
		t.Helper()
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		bot.Go(ctx, "ranch_sweep", nil)
		id := w.pending()
		withdraw(cancel)
		hosttest.Eventually(t, "the call to go", func() bool { return len(w.rows("agent pending", "ID")) == 0 })
		w.Fails(1, consent.CodeGone, "agent", "allow", id)
	}
	web := mcptest.HTTP(t, w.Home, "--as", "bot", "--consent")
	for _, bot := range []*mcptest.Client{w.agent("--consent"), web.Connect(""), web.Connect("2025-06-18")} {
		withdrawn(bot, func(cancel func()) { cancel() })
	}
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGKILL} {
		bot := w.agent("--consent")
		withdrawn(bot, func(func()) { expect.NoError(t, bot.Cmd.Process.Signal(signal)) })
	}
	withdrawn(web.Connect("2025-06-18"), func(func()) { expect.NoError(t, web.Cmd.Process.Signal(syscall.SIGTERM)) })
	equal(t, w.ran(), nil)
	hosttest.Eventually(t, "all but the killed call in the record", func() bool { return len(w.rows("agent log --outcome refused", "Why")) == 5 })
	expect.Lacks(t, w.OK("agent", "log"), gate.CodeUnanswered)
}

func TestAPathThatMovesWhileParkedIsRefused(t *testing.T) {
	w := newWorld(t)
	answer := w.agent("--consent").Go(t.Context(), "ranch_file_write", args{"file": "notes"})
	id := w.pending()
	expect.NoError(t, os.Symlink("trace", w.Work+"/notes"))
	w.OK("agent", "allow", id)
	equal(t, (<-answer).Code, gate.CodePath)
	equal(t, w.ran(), nil)
}
