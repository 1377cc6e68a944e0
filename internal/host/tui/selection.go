package tui

import "sort"

// selection returns the selected row. One that is scrolled out of view does not count.
func (p *pager) selection() (row, bool) {
	if !p.selects || len(p.rows) == 0 || !p.visible(p.rows[p.selected].line) {
		return row{}, false
	}
	return p.rows[p.selected], true
}

func (p *pager) visible(line int) bool { return line >= p.top+p.pinned() && line < p.top+p.height }

// move takes the selection that many rows on, and scrolls by as many as it could
// not go. It never jumps over text, so every line can be read.
func (p *pager) move(by int) {
	if current, ok := p.selection(); ok {
		next := clamp(p.selected+by, 0, len(p.rows)-1)
		if steps, line := next-p.selected, p.rows[next].line; line == current.line+steps || p.visible(line) {
			p.selected, by = next, by-steps
			p.reveal()
		}
	}
	p.top = clamp(p.top+by, 0, len(p.lines)-p.height)
}

func (p *pager) reveal() {
	line := p.rows[p.selected].line
	p.top = follow(p.top, p.height, line-p.pinned(), line)
}

// selectInView moves a selection that scrolling has left behind to the nearest row in view.
func (p *pager) selectInView() {
	from := func(line int) int {
		return sort.Search(len(p.rows), func(i int) bool { return p.rows[i].line >= line })
	}
	if first, end := from(p.top+p.pinned()), from(p.top+p.height); first < end {
		p.selected = clamp(p.selected, first, end-1)
	}
}
