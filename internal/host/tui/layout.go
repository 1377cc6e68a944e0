package tui

import (
	"cmp"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/rtakit/rta/internal/sdk/render"
	"github.com/rtakit/rta/sdk/view"
)

// layout is a view as lines. Prose is wrapped to the width; tables and trees may run past it.
type layout struct {
	lines  []string
	rows   []row
	widest int
}

// row is a record of a table, and the line it is on.
type row struct {
	line    int
	columns []view.Column
	cells   []string
}

func (r row) pairs() (pairs []view.Pair) {
	for i := range min(len(r.columns), len(r.cells)) {
		pairs = append(pairs, view.Pair{Key: r.columns[i].Name, Value: r.cells[i]})
	}
	return pairs
}

func layOut(v view.View, width int) (l layout) {
	l.add(v, width)
	for _, line := range l.lines {
		l.widest = max(l.widest, lipgloss.Width(line))
	}
	return l
}

func (l *layout) add(v view.View, width int) {
	switch v := v.(type) {
	case view.Sections:
		l.sections(v, width)
	case view.Table:
		l.table(v)
	case view.KeyValue:
		l.print(foldValues(v, width))
	case view.Text:
		l.print(view.Text{Body: fold(v.Body, width)})
	case *view.Error:
		l.failure(v, width)
	case view.Tree:
		l.print(v)
	}
}

// print adds a view as the command line shows it: masked, aligned and inert.
func (l *layout) print(v view.View) {
	var out strings.Builder
	if err := render.Write(&out, v, render.Options{Color: true}); err != nil {
		l.print(view.AsError(err))
	}
	for line := range strings.Lines(out.String()) {
		l.lines = append(l.lines, strings.TrimSuffix(line, "\n"))
	}
}

func (l *layout) sections(page view.Sections, width int) {
	for i, section := range page.Items {
		if i > 0 {
			l.lines = append(l.lines, "")
		}
		if title := cmp.Or(section.Title, section.ID); title != "" {
			l.lines = append(l.lines, styled(strong, wrap(title, width))...)
		}
		l.add(section.View, width)
	}
}

func (l *layout) table(t view.Table) {
	first := len(l.lines) + min(1, len(t.Columns)) // below the column names
	l.print(t)
	for i, cells := range t.Rows {
		l.rows = append(l.rows, row{first + i, t.Columns, cells})
	}
	if len(t.Rows) == 0 {
		l.lines = append(l.lines, faint("no rows"))
	}
}

func (l *layout) failure(e *view.Error, width int) {
	width -= len("error: ")
	folded := view.Error{Message: fold(e.Message, width), Hint: fold(e.Hint, width)}
	l.print(&folded)
	if e.Code != "" {
		l.lines = append(l.lines, faint("code: "+render.InertLine(e.Code)))
	}
}

func foldValues(v view.KeyValue, width int) view.KeyValue {
	var keys int
	for _, pair := range v.Pairs {
		keys = max(keys, lipgloss.Width(render.InertLine(pair.Key)))
	}
	folded := view.KeyValue{Redacted: v.Redacted}
	for _, pair := range v.Pairs {
		pair.Value = fold(pair.Value, max(width-keys-len(gutter), width/4))
		folded.Pairs = append(folded.Pairs, pair)
	}
	return folded
}
