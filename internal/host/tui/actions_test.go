package tui_test

import "testing"

const listed = `pantry.list {"cellar":"home"}`

func TestRowAction(t *testing.T) {
	s := opened(t, pantry(t), "preserves")
	s.shows("› quince", "enter inspect", "d discard", "o order more")
	s.press("j"+enter, "rta › pantry.list › pantry.show", "jar damson", "recipe ••••••")
	s.press(esc, "› damson")
	s.called(listed, `pantry.show {"cellar":"home","jar":"damson"}`)
	s.neverShowed("nutmeg")
}

func TestToggle(t *testing.T) {
	s := opened(t, pantry(t), "preserves")
	s.shows("a [ ] empty jars", "damson", "!medlar")
	s.press("a", "a [x] empty jars", "medlar")
	s.press("a", "a [ ] empty jars", "!medlar")
	s.called(listed, `pantry.list {"all":true,"cellar":"home"}`, `pantry.list {"all":false,"cellar":"home"}`)
}

func TestActionsStayWhereTheListWasMade(t *testing.T) {
	s := start(t, pantry(t))
	s.press("preserves"+tab+"barn"+enter, "› quince")
	s.press(enter, "kept in barn")
	s.press("d", "Run pantry.discard?", "jar quince\ncellar barn")
}

func TestAChangeWithMoreToDecideOpensItsForm(t *testing.T) {
	s := opened(t, pantry(t), "preserves")
	s.shows("› quince")
	s.press("w", "jar * quince", "grams * 450", "recipe (none)") // a mask is not a value
	s.press(esc, "› quince")
	s.press("o", "› fruit * (required)")
	s.called(listed)
}

func TestAnActionDoesNotRunAnotherPluginsCall(t *testing.T) {
	h := pantry(t)
	h.OK("kv", "set", "a", "secret")
	s := opened(t, h, "preserves")
	s.shows("› quince")
	s.press("x", "rta › pantry.list › kv.rm", "key * a", "enter run")
	s.press(esc, "› quince")
	s.press("m", "post.send cannot be used")
}

func TestRevealingAStoredValue(t *testing.T) {
	h := pantry(t)
	h.OK("kv", "set", "prod/db", "hunter2")
	s := opened(t, h, "kv list")
	s.shows("› prod/db")
	s.press(enter, "value ••••••", "v reveal")
	s.neverShowed("hunter2")
	s.press("v", "hunter2")
}
