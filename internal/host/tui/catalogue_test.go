package tui_test

import (
	"os"
	"testing"
)

func TestSearch(t *testing.T) {
	s := start(t, pantry(t))
	s.press("preserv", "› pantry.list read, idempotent List the jars", "1 of 1")
	s.press(ctrlU+"throw aw", "› pantry.discard destructive", "1 of 1")
	s.press(ctrlU+"pantry.we", "› pantry.weigh write, idempotent", "1 of 1")
	s.press("x", "No capability matches", "!enter open")
	s.press(enter+esc, "› agent.pending", "!pantry.wex")
	s.press("pantry"+down+down+up, "› pantry.show", "2 of")
	s.press("?", "rta › about", "rta pantry show <jar>")
	s.press(esc, "› pantry.show")
	s.called()
}

func TestOnlyAPlainReadRunsAtOnce(t *testing.T) {
	s := start(t, pantry(t))
	for words, form := range map[string]string{"pantry show": "jar *", "pantry order": "fruit *", "pantry simmer": "has not run yet"} {
		s.press(ctrlU+words+enter, form, "enter run")
		s.press(esc, "search")
	}
	s.press(ctrlU+"preserves"+tab, "cellar home", "enter run")
	s.called()
	s.press(esc, "search")
	s.press(enter, "quince")
	s.called(`pantry.list {"cellar":"home"}`)
}

func TestAPluginThatCannotBeUsedIsMentioned(t *testing.T) {
	h := pantry(t)
	if err := os.Remove(h.Bin + "/rta-plugin-pantry"); err != nil {
		t.Fatal(err)
	}
	start(t, h).shows("1 plugin cannot be used", "agent.log")
}
