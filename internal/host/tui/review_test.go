package tui_test

import (
	"context"
	"strings"
	"testing"

	"github.com/rtakit/rta/internal/host/mcp/mcptest"
)

func TestParkedCallsAreAllowedAndDenied(t *testing.T) {
	h := pantry(t)
	s, agent := start(t, h), mcptest.Stdio(t, h, "--as", "bot", "--consent")
	first := agent.Go(t.Context(), "pantry_discard", mcptest.Args{"jar": "quince\x1b[2J", "pin": "hunter2"})
	s.shows("1 agent call waits: ctrl+r", "search")
	second := agent.Go(t.Context(), "pantry_discard", mcptest.Args{"jar": "damson"})
	s.shows("2 agent calls wait")

	s.press(ctrlR, "Allow this call? destructive", "1 of 2", "agent bot", `jar "quince\x1b[2J"`, "pin ••••••")
	s.press(tab, "2 of 2", "jar damson")
	s.called()
	s.press("a", "allowed bot's call", "1 agent call waits")
	if answer := <-second; answer.Body != "discarded damson" {
		t.Errorf("the allowed call came to %+v", answer)
	}
	s.press("a"+ctrlR, "1 of 1", "quince") // a second a answers nothing
	s.press("d", "denied bot's call", "!agent call")
	if answer := <-first; !answer.IsError {
		t.Errorf("the denied call came to %+v", answer)
	}
	s.called(`pantry.discard {"cellar":"home","jar":"damson"}`)
	s.neverShowed("hunter2")
	if log := h.OK("agent", "log"); !strings.Contains(log, "agent allow") || !strings.Contains(log, "agent deny") {
		t.Errorf("the record lacks an answer:\n%s", log)
	}
}

func TestAWithdrawnCallIsNotReplacedByTheNext(t *testing.T) {
	h := pantry(t)
	s, agent := start(t, h), mcptest.Stdio(t, h, "--as", "bot", "--consent")
	ctx, withdraw := context.WithCancel(t.Context())
	agent.Go(ctx, "pantry_discard", mcptest.Args{"jar": "quince"})
	s.shows("1 agent call waits")
	agent.Go(t.Context(), "pantry_discard", mcptest.Args{"jar": "damson"})
	s.press(ctrlR, "1 of 2", "jar quince")
	withdraw()
	s.shows("no longer waiting", "jar quince", "!allow once")
	s.press("a"+tab, "1 of 1", "jar damson")
	s.called()
}

func TestAllowingFromTheListShowsTheWholeCallFirst(t *testing.T) {
	h := pantry(t)
	s, agent := start(t, h), mcptest.Stdio(t, h, "--as", "bot", "--consent")
	answer := agent.Go(t.Context(), "pantry_order", mcptest.Args{"fruit": "fig", "note": strings.Repeat("please ", 200), "within": "9w"})
	s.shows("1 agent call waits")
	s.press("agent pending"+enter, "a allow", "row 1 of 1")
	s.press("a", "Allow this call?", "space read on", "!allow once")
	s.press("a"+end, "within 9w", "a allow once")
	s.called()
	s.press("a", "allowed bot's call")
	if got := <-answer; got.Body != "ordered" {
		t.Errorf("the call came to %+v", got)
	}
	s.press(esc, "no rows")
}
