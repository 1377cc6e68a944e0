package tui

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/rtakit/rta/internal/sdk/render"
	"github.com/rtakit/rta/sdk/plugin"
)

// picker chooses one of an input's options or, for a list, several.
type picker struct {
	options, fallback []string
	// chosen is nil until the person chooses.
	chosen   []string
	multiple bool
	// at is the option under the cursor, and first the leftmost that is drawn.
	at, first int
}

func newPicker(f plugin.Field, fallback []string) *picker {
	p := &picker{options: slices.Clone(f.Options), fallback: fallback, multiple: f.Type.Repeatable()}
	p.set(nil)
	return p
}

func (p *picker) marked() []string {
	if p.chosen == nil {
		return p.fallback
	}
	return p.chosen
}

func (p *picker) value() any {
	switch {
	case p.chosen == nil:
		return nil
	case p.multiple:
		return p.chosen
	}
	return p.chosen[0]
}

// set keeps a value that is not an option, for the form to refuse: dropping it would run the call on the fallback.
func (p *picker) set(value any) {
	p.chosen = texts(value)
	for _, text := range p.chosen {
		if !slices.Contains(p.options, text) {
			p.options = append(p.options, text)
		}
	}
	p.at = slices.IndexFunc(p.options, func(option string) bool { return slices.Contains(p.marked(), option) })
	if p.multiple {
		p.at = max(0, p.at)
	}
}

func (p *picker) commands() []command {
	step := func(by int) func() tea.Cmd {
		return then(func() { p.moveTo(clamp(p.at+by, 0, len(p.options)-1)) })
	}
	commands := []command{on("choose", step(1), "right"), on("", step(-1), "left")}
	if p.multiple {
		commands = append(commands, on("toggle", then(p.toggle), "space"))
	}
	if p.chosen != nil {
		commands = append(commands, on("reset", then(func() { p.set(nil) }), "backspace", "delete"))
	}
	return commands
}

func (p *picker) moveTo(i int) {
	if p.at = i; !p.multiple {
		p.chosen = []string{p.options[i]}
	}
}

func (p *picker) toggle() {
	p.chosen = append([]string{}, p.marked()...)
	if i := slices.Index(p.chosen, p.options[p.at]); i >= 0 {
		p.chosen = slices.Delete(p.chosen, i, i+1)
	} else {
		p.chosen = append(p.chosen, p.options[p.at])
	}
}

// typed moves to the next option that starts with the letter.
func (p *picker) typed(msg tea.Msg) {
	key, _ := msg.(tea.KeyPressMsg)
	for step := range p.options {
		i := (p.at + 1 + step) % len(p.options)
		if key.Text != "" && strings.HasPrefix(strings.ToLower(p.options[i]), strings.ToLower(key.Text)) {
			p.moveTo(i)
			return
		}
	}
}

func (p *picker) draw(width int, focused bool) canvas {
	items := make([]string, len(p.options))
	for i := range items {
		items[i] = p.item(i, focused)
	}
	if line := strings.Join(items, gutter); lipgloss.Width(line) <= width {
		return canvas{lines: []string{line}}
	}
	c := canvas{lines: []string{p.scroll(items, width)}}
	if p.multiple && len(p.marked()) > 0 {
		c.lines = append(c.lines, wrap("chosen: "+strings.Join(p.marked(), ", "), width)...)
	}
	return c
}

// scroll returns a line of the items in which the one under the cursor is in view.
func (p *picker) scroll(items []string, width int) string {
	at, room := max(0, p.at), width-2*lipgloss.Width(ellipsis+gutter)
	p.first = min(p.first, at)
	for p.first < at && lipgloss.Width(strings.Join(items[p.first:at+1], gutter)) > room {
		p.first++
	}
	line := strings.Join(items[p.first:], gutter)
	if p.first > 0 {
		line = faint(ellipsis) + gutter + line
	}
	return line
}

func (p *picker) item(i int, focused bool) string {
	marked := slices.Contains(p.marked(), p.options[i])
	mark := radioMark
	if p.multiple {
		mark = checkMark
	}
	item := mark(marked) + " " + render.InertLine(p.options[i])
	if focused && i == p.at {
		return inverse(item)
	}
	return choice(item, marked)
}

func choice(text string, marked bool) string {
	if marked {
		return text
	}
	return faint(text)
}

func radioMark(marked bool) string {
	if marked {
		return "(•)"
	}
	return "( )"
}
