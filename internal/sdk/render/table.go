package render

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"github.com/rtakit/rta/sdk/view"
)

const (
	gutter = "  "
	// maxColumnWidth keeps one huge cell from widening every row. Such a cell overflows instead.
	maxColumnWidth = 80
)

type column struct {
	width int
	right bool
}

func (c *column) fit(cell string) {
	if w := width(cell); w <= maxColumnWidth {
		c.width = max(c.width, w)
	}
}

func (c *column) slack(cell string) string { return padding(c.width - width(cell)) }

func padding(n int) string { return strings.Repeat(" ", max(0, n)) }

// width counts the terminal cells that inert text takes.
func width(text string) int {
	if utf8.RuneCountInString(text) == len(text) {
		return len(text)
	}
	return uniseg.StringWidth(text)
}

func columnNames(t view.Table) []string {
	names := make([]string, len(t.Columns))
	for i, c := range t.Columns {
		names[i] = c.Name
	}
	return names
}

func (p printer) table(t view.Table) {
	header := columnNames(t)
	t.Rows = readable(t)
	columns := measure(append([][]string{header}, t.Rows...))
	for i, c := range t.Columns {
		columns[i].right = c.Kind.Quantity()
	}
	if len(header) > 0 {
		p.row(columns, header, bold)
	}
	for _, row := range t.Rows {
		p.row(columns, row, unstyled)
	}
	if t.Total > len(t.Rows) {
		p.print(p.styled(faint, fmt.Sprintf("%d of %d", len(t.Rows), t.Total)), "\n")
	}
}

func measure(rows [][]string) []column {
	var columns []column
	for _, row := range rows {
		for i, cell := range row {
			if i == len(columns) {
				columns = append(columns, column{})
			}
			columns[i].fit(InertLine(cell))
		}
	}
	return columns
}

func (p printer) row(columns []column, cells []string, s style) {
	owed := 0 // spaces not yet written, so that no line ends in them
	for i, cell := range cells {
		cell = InertLine(cell)
		before, after := 0, max(0, columns[i].width-width(cell))
		if columns[i].right {
			before, after = after, before
		}
		if owed += before; cell != "" {
			p.print(padding(owed), p.styled(s, cell))
			owed = 0
		}
		owed += after + len(gutter)
	}
	p.print("\n")
}
