package tui

import (
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
)

// canvas is what a screen draws between the header and the footer.
type canvas struct {
	lines []string
	// cursor is where typing goes, counted from the first of the lines.
	cursor *tea.Cursor
	// position says which part of the content is showing.
	position string
}

// add draws other below what c holds.
func (c *canvas) add(other canvas) {
	if other.cursor != nil {
		c.cursor = tea.NewCursor(other.cursor.X, other.cursor.Y+len(c.lines))
	}
	c.lines = append(c.lines, other.lines...)
	c.position = other.position
}

// beside returns c moved to the right of a label, which is on its first line.
func (c canvas) beside(label string) canvas {
	indent := lipgloss.Width(label)
	for i := range c.lines {
		c.lines[i], label = label+c.lines[i], spaces(indent)
	}
	if c.cursor != nil {
		c.cursor.X += indent
	}
	return c
}

// rows returns exactly height lines of c, from the one at top.
func (c canvas) rows(top, height int) canvas {
	lines := make([]string, height)
	copy(lines, c.lines[min(top, len(c.lines)):])
	c.lines = lines
	if c.cursor != nil {
		c.cursor.Y -= top
	}
	return c
}

// follow returns the top line nearest to top from which lines first to last are
// in view. If they do not all fit, first is.
func follow(top, height, first, last int) int { return min(first, max(top, last-height+1)) }

// excerpt returns exactly height lines, and ends in an ellipsis if there were more.
func excerpt(lines []string, height int) []string {
	if height > 0 && len(lines) > height {
		lines[height-1] += faint(" " + ellipsis)
	}
	return canvas{lines: lines}.rows(0, height).lines
}
