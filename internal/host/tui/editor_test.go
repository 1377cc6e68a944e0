package tui

import (
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
)

func key(code rune) tea.KeyPressMsg    { return tea.KeyPressMsg{Code: code} }
func ctrl(letter rune) tea.KeyPressMsg { return tea.KeyPressMsg{Code: letter, Mod: tea.ModCtrl} }
func char(letter rune) tea.KeyPressMsg { return tea.KeyPressMsg{Code: letter, Text: string(letter)} }

func TestEditing(t *testing.T) {
	for _, test := range []struct {
		text string // | is the cursor
		msg  tea.Msg
		want string
	}{
		{"a|c", char('b'), "ab|c"},
		{"|a", key(tea.KeyBackspace), "|a"},
		{"a|", key(tea.KeyDelete), "a|"},
		{"ce\u0301|", key(tea.KeyBackspace), "c|"},
		{"a\n|b", key(tea.KeyBackspace), "a|b"},
		{"a|🇫🇷b", key(tea.KeyDelete), "a|b"},
		{"a🇫🇷|", key(tea.KeyLeft), "a|🇫🇷"},
		{"|梅a", key(tea.KeyRight), "梅|a"},
		{"a\nb|c\nd", key(tea.KeyHome), "a\n|bc\nd"},
		{"a\nb|c\nd", key(tea.KeyEnd), "a\nbc|\nd"},
		{"a\nb|c\nd", ctrl('k'), "a\nb|\nd"},
		{"a\nb|c\nd", ctrl('u'), "a\n|c\nd"},
		{"one two |3", ctrl('w'), "one |3"},
		{"a|", ctrl('t'), "a|"},
		{"|", tea.PasteMsg{Content: "token\r\n"}, "token|"},
		{"|", tea.PasteMsg{Content: "a\tb\r\nc\r"}, "a\tb\nc\n|"},
	} {
		var e editor
		e.before, e.after, _ = strings.Cut(test.text, "|")
		if e.typed(test.msg); e.before+"|"+e.after != test.want {
			t.Errorf("%q after %v is %q, want %q", test.text, test.msg, e.before+"|"+e.after, test.want)
		}
	}
}

func TestTheCursorStaysInView(t *testing.T) {
	e := editor{before: "1\n2\n3\n4\n5\nabcdefghijkl", after: "m\n7", multiline: true}
	c := e.draw(8, true, "")
	if want := []string{"2", "3", "4", "5", "…hijklm"}; !slices.Equal(c.lines, want) || c.cursor.X != 6 || c.cursor.Y != 4 {
		t.Errorf("drew %q with the cursor at %v", c.lines, c.cursor.Position)
	}
}
