package tui_test

import (
	"strings"
	"testing"
)

func TestAnExampleFillsTheForm(t *testing.T) {
	s := opened(t, pantry(t), "pantry order")
	s.press(strings.Repeat(tab, 5)+"hunter2", "token •••••••\n")
	s.press(ctrlX, "(•) a dozen large", "fruit * plum", "count 12", "(•) large")
	s.press(enter, "ordered")
	s.press("e"+ctrlX+ctrlX, "(•) spiced pears", "fruit * pear", "count 6", "(•) medium", "gift [x]")
	s.press(enter, "ordered", "fruit=pear")
	s.called(
		`pantry.order {"count":12,"fruit":"plum","labels":["a, b","c"],"size":"large","token":"hunter2"}`,
		`pantry.order {"count":6,"fruit":"pear","gift":true,"size":"medium","spices":["clove"],"token":"hunter2"}`)
	s.neverShowed("hunter2")
	s.press(esc, "search") // the second result took the place of the first
}

func TestEveryKindOfInput(t *testing.T) {
	h := pantry(t)
	s := opened(t, h, "pantry order")
	s.Type("fg" + left + "i" + tab + "3" + tab + left + tab + " v " + tab + " " + tab + pasted("a\tb\rc\r") + tab)
	s.press("x"+ctrlJ+ctrlJ+"y"+tab+"one"+ctrlJ+"two"+tab+"2d"+tab+"~/r", "receipt ~/r", "chosen: anise, vanilla")
	s.press(enter, "ordered")
	s.called(`pantry.order {"count":3,"fruit":"fig","gift":true,"labels":["x","y"],"note":"one\ntwo","receipt":"` + h.Dir + `/r",` +
		`"size":"small","spices":["anise","vanilla"],"token":"a\tb\nc\n","within":"2d"}`)
}

func TestErrorsStandAtTheirField(t *testing.T) {
	s := opened(t, pantry(t), "pantry order")
	s.press(tab+"49"+tab, "count 49\n✗ count must be at most 48", "› size")
	s.press(enter, "› fruit * (required)\n✗ fruit is required")
	s.press("fig"+enter, "› count 49", "!is required")
	s.press(backspace+"x", "count 4x", "!✗")
	s.press(enter, "✗ count must be a whole number")
	s.called()
}

func TestTheFormShowsWhatFillsAnEmptyBox(t *testing.T) {
	h := pantry(t)
	h.Configure("plugins: {pantry: {count: 9}}\nprofiles: {farm: {pantry: {count: 24}}}")
	h.Env = append(h.Env, "RTA_PANTRY_TOKEN=hunter2")
	opened(t, h, "pantry order").shows("count 9")

	s := opened(t, h, "pantry order", "--profile", "farm")
	s.shows("profile farm", "count 24", "token ••••••")
	s.press("fig"+enter, "ordered")
	s.called(`pantry.order {"count":24,"fruit":"fig","size":"medium","token":"hunter2"}`)
	s.neverShowed("hunter2")
}

func TestABrokenConfigIsNamedInTheForm(t *testing.T) {
	h := pantry(t)
	h.Configure("plugins: {pantry: {cellars: x}}")
	s := opened(t, h, "preserves")
	s.shows("error:", "plugins.pantry.cellars", "enter run")
	s.called()
}
