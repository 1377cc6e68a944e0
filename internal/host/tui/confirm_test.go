package tui_test

import (
	"strings"
	"testing"
)

func TestADeclinedCallDoesNotRun(t *testing.T) {
	s := opened(t, pantry(t), "pantry discard")
	s.press("quince"+tab+tab+"hunter2"+enter, "Run pantry.discard?", "jar quince\ncellar home\npin ••••••\n")
	s.press(enter+pasted("y")+"n", "jar * quince", "enter run")
	s.press(esc, "search")
	s.press(ctrlU+"preserves"+enter, "damson")
	s.called(listed) // a dry run, had there been one, would have come before it
	s.neverShowed("hunter2")
}

func TestAnAcceptedCallRunsAndTheListFollows(t *testing.T) {
	s := opened(t, pantry(t), "preserves")
	s.shows("› quince")
	s.press("d", "Run pantry.discard?", "y yes")
	s.press("y", "discarded quince", "t [ ] its twin", "!r refresh")
	s.press("t", "Run pantry.discard?", "twin true")
	s.press(esc, "discarded quince", "t [ ] its twin")
	s.press(esc, "› damson", "!quince")
	s.called(listed, `pantry.discard {"cellar":"home","jar":"quince"}`, listed)
}

func TestYesWaitsUntilEveryInputHasBeenShown(t *testing.T) {
	s := opened(t, pantry(t), "pantry discard")
	s.press(pasted(strings.Repeat("jam ", 500))+tab+"barn"+enter, "space read on", "!y yes", "!barn")
	s.press("y ", "cellar barn", "y yes")
	s.called()
	s.press("y", "discarded jam")
}

func TestABuiltinShowsItsDryRun(t *testing.T) {
	h := pantry(t)
	h.OK("kv", "set", "old", "secret")
	s := opened(t, h, "kv rm")
	s.press("old"+enter, "A dry run says\nwould remove old")
	h.OK("kv", "show", "old")
	s.press("y", "removed old")
	h.Fails(1, "kv.", "kv", "show", "old")
}

func TestADryRunSessionChangesNothing(t *testing.T) {
	s := opened(t, pantry(t), "pantry discard", "--dry-run")
	s.press("quince"+enter, "dry run", "would run pantry.discard")
	s.called("dry pantry.discard")
}
