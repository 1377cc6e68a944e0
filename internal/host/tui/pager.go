package tui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rtakit/rta/sdk/view"
)

// pager scrolls a view, and can select a row of its tables.
type pager struct {
	view view.View
	// selects makes the keys move a selection from row to row.
	selects bool
	// read is set once the last line has been on the screen.
	read bool

	layout
	width, height       int
	top, left, selected int
}

func (p *pager) show(v view.View) {
	p.view = v
	p.layOut()
}

func (p *pager) layOut() {
	if p.width > 0 {
		p.layout = layOut(p.view, p.textWidth())
		p.selected = clamp(p.selected, 0, len(p.rows)-1)
	}
}

func (p *pager) textWidth() int {
	if p.selects {
		return p.width - len(gutter)
	}
	return p.width
}

// pinned counts the lines that stay in place: the column names of a lone table.
func (p *pager) pinned() int {
	if table, ok := p.view.(view.Table); ok {
		return min(1, len(table.Columns))
	}
	return 0
}

func (p *pager) commands() []command {
	var label string
	if _, ok := p.selection(); ok {
		label = "move"
	} else if len(p.lines) > p.height {
		label = "scroll"
	}
	return slices.Concat(moving(label, max(1, p.height-1), p.move), p.panning(), []command{
		on("", then(func() { p.move(1) }), "j"),
		on("", then(func() { p.move(-1) }), "k"),
		on("", then(func() { p.move(len(p.lines)) }), "end"),
		on("", then(func() { p.move(-len(p.lines)) }), "home"),
	})
}

func (p *pager) panning() []command {
	if p.widest <= p.textWidth() {
		return nil
	}
	return []command{
		on("pan", then(func() { p.left += p.width / 2 }), "right", "l"),
		on("", then(func() { p.left -= p.width / 2 }), "left", "h"),
	}
}

func (p *pager) draw(width, height int) (c canvas) {
	p.resize(width, height)
	p.top = clamp(p.top, 0, len(p.lines)-height)
	p.left = clamp(p.left, 0, p.widest-p.textWidth())
	p.selectInView()
	end := min(len(p.lines), p.top+height)
	p.read = p.read || end == len(p.lines)
	for i := p.top; i < end; i++ {
		if len(c.lines) < p.pinned() {
			c.lines = append(c.lines, p.line(0))
		} else {
			c.lines = append(c.lines, p.line(i))
		}
	}
	c.position = p.position(end)
	return c
}

// resize keeps a selection that was in view in view.
func (p *pager) resize(width, height int) {
	_, selecting := p.selection()
	if p.height = height; width != p.width {
		p.width = width
		p.layOut()
	}
	if selecting {
		p.reveal()
	}
}

func (p *pager) line(i int) string {
	line := window(p.lines[i], p.left, p.textWidth())
	if !p.selects {
		return line
	}
	current, ok := p.selection()
	return selectable(line, p.width, ok && current.line == i)
}

func (p *pager) position(end int) string {
	var parts []string
	if _, ok := p.selection(); ok {
		parts = append(parts, fmt.Sprintf("row %d of %d", p.selected+1, len(p.rows)))
	}
	if len(p.lines) > p.height && (len(parts) == 0 || p.pinned() == 0) {
		parts = append(parts, fmt.Sprintf("lines %d-%d of %d", p.top+1, end, len(p.lines)))
	}
	if p.left > 0 {
		parts = append(parts, fmt.Sprintf("column %d", p.left+1))
	}
	return strings.Join(parts, ", ")
}

// below draws the pager in the room that a heading leaves.
func (p *pager) below(heading []string, width, height int) canvas {
	page := canvas{lines: append(heading[:min(len(heading), height/2)], "")}
	page.add(p.draw(width, height-len(page.lines)))
	return page
}

// onceRead holds a command back until the whole view has been shown.
func (p *pager) onceRead(c command) command {
	if p.read {
		return c
	}
	return on("read on", then(func() { p.move(p.height - 1) }), "space")
}
