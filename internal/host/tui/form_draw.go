package tui

import (
	"fmt"
	"slices"

	"github.com/rtakit/rta/internal/host/explain"
	"github.com/rtakit/rta/internal/sdk/render"
)

const helpHeight = 3

func (f *form) draw(width, height int) canvas {
	heading := headline(f.entry, width)
	if f.failure != nil {
		heading = slices.Concat(heading, []string{""}, layOut(f.failure, width).lines)
	}
	page := canvas{lines: append(heading[:min(len(heading), height/2)], "")}
	page.add(f.drawInputs(width, height-len(page.lines)))
	if description := wrap(f.entry.Description, width); len(page.lines)+len(description) < height {
		page.lines = slices.Concat(page.lines, []string{""}, styled(faint, description))
	}
	return page
}

func (f *form) drawInputs(width, height int) canvas {
	if len(f.fields) == 0 {
		return canvas{lines: []string{"It takes no inputs, and has not run yet."}}
	}
	notes := slices.Concat(f.drawHelp(width, min(helpHeight, height/3)), f.drawExamples(height/3))
	inputs := f.drawFields(width, height-len(notes))
	inputs.lines = append(inputs.lines, notes...)
	return inputs
}

// drawFields scrolls to the field in focus.
func (f *form) drawFields(width, height int) (all canvas) {
	var labels, first, last int
	for _, box := range f.fields {
		labels = max(labels, len(box.label()))
	}
	for i, box := range f.fields {
		drawn := box.drawLabelled(min(labels, width/3), width, i == f.focus)
		if i == f.focus {
			first, last = len(all.lines), len(all.lines)+len(drawn.lines)-1
		}
		all.add(drawn)
	}
	if all.cursor != nil {
		first = max(first, all.cursor.Y-height+1)
	}
	if len(all.lines) > height {
		all.position = fmt.Sprintf("input %d of %d", f.focus+1, len(f.fields))
	}
	f.top = follow(clamp(f.top, 0, len(all.lines)-height), height, first, last)
	return all.rows(f.top, min(height, len(all.lines)))
}

// drawHelp describes the field in focus, in exactly that many lines.
func (f *form) drawHelp(width, height int) []string {
	box := f.fields[f.focus]
	help := explain.InputHelp(f.entry.Capability, box.Field)
	if help != "" {
		help = box.Name + ": " + help
	}
	lines := canvas{lines: wrap(help, width-len(gutter))}.beside(gutter).lines
	if height > 1 {
		lines = slices.Insert(lines, 0, "")
	}
	return excerpt(lines, height)
}

// drawExamples lists the examples, in at most that many lines.
func (f *form) drawExamples(height int) []string {
	var list canvas
	for i, example := range f.entry.Examples {
		list.lines = append(list.lines, choice(radioMark(i == f.example)+" "+render.InertLine(example.Title), i == f.example))
	}
	if height = min(height-1, len(list.lines)); height <= 0 {
		return nil
	}
	list = list.rows(follow(0, height, max(0, f.example), f.example), height)
	return slices.Insert(list.beside(gutter+bold("examples")+gutter).lines, 0, "")
}

func (box *field) label() string {
	if box.Required {
		return box.Name + " *"
	}
	return box.Name
}

func (box *field) drawLabelled(labelWidth, width int, focused bool) canvas {
	width -= labelWidth + 2*len(gutter)
	c := box.draw(width, focused)
	if box.problem != nil {
		c.lines = append(c.lines, styled(alarm, wrap("✗ "+box.Name+" "+box.problem.Error(), width))...)
	}
	label := bold(box.label())
	if focused {
		label = strong(box.label())
	}
	return c.beside(pointer(focused) + pad(label, labelWidth) + gutter)
}
