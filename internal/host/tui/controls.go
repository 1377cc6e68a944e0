package tui

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/rtakit/rta/internal/host/call"
	"github.com/rtakit/rta/internal/sdk/input"
	"github.com/rtakit/rta/sdk/plugin"
)

// control is the part of a form that holds one input.
type control interface {
	typist
	// value returns nil while the person has given none, which leaves the input to its fallback.
	value() any
	// set takes nil, or a value as a caller gives it.
	set(value any)
	commands() []command
	draw(width int, focused bool) canvas
}

// newControl returns the control for an input. The fallback is what fills it when the person does not.
func newControl(f plugin.Field, fallback any) control {
	switch {
	case f.Type == plugin.Bool:
		return &checkbox{fallback: fallback == true}
	case len(f.Options) > 0:
		return newPicker(f, texts(fallback))
	}
	return &textBox{
		editor: editor{masked: f.Type.Sensitive(), multiline: f.Type == plugin.Text || f.Type.Repeatable()},
		kind:   f.Type, placeholder: placeholder(f, fallback),
	}
}

// texts returns a value as it would be typed, one text for each element.
func texts(value any) []string {
	switch value := value.(type) {
	case nil:
		return nil
	case []string:
		return slices.Clone(value)
	}
	return []string{fmt.Sprint(value)}
}

func placeholder(f plugin.Field, fallback any) string {
	switch {
	case fallback != nil:
		return call.Spell(fallback)
	case f.Type.Repeatable():
		return "(one on each line)"
	case f.Type == plugin.Duration:
		return "(a duration, such as 90s or 2h)"
	case f.Required:
		return "(required)"
	}
	return "(none)"
}

type textBox struct {
	editor
	kind        plugin.FieldType
	placeholder string
}

func (b *textBox) value() any {
	switch text := b.text(); {
	case text == "":
		return nil
	case b.kind.Repeatable():
		return strings.FieldsFunc(text, func(r rune) bool { return r == '\n' })
	default:
		return input.Text(text)
	}
}

func (b *textBox) set(value any) { b.setText(strings.Join(texts(value), "\n")) }

func (b *textBox) commands() []command {
	if !b.multiline {
		return nil
	}
	return []command{on("new line", then(func() { b.before += "\n" }), "ctrl+j", "alt+enter", "shift+enter")}
}

func (b *textBox) draw(width int, focused bool) canvas {
	return b.editor.draw(width, focused, b.placeholder)
}

type checkbox struct {
	fallback bool
	given    any
}

func (c *checkbox) checked() bool {
	if c.given == nil {
		return c.fallback
	}
	value, _ := input.Value(plugin.Field{Type: plugin.Bool}, c.given) // the form reports one that is neither
	return value == true
}

func (c *checkbox) value() any    { return c.given }
func (c *checkbox) set(value any) { c.given = value }
func (*checkbox) typed(tea.Msg)   {}

func (c *checkbox) commands() []command {
	return []command{on("toggle", then(func() { c.given = !c.checked() }), "space", "left", "right")}
}

func (c *checkbox) draw(_ int, focused bool) canvas {
	mark := checkMark(c.checked())
	if focused {
		mark = inverse(mark)
	}
	return canvas{lines: []string{mark}}
}

func checkMark(checked bool) string {
	if checked {
		return "[x]"
	}
	return "[ ]"
}
