package tui

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/rtakit/rta/internal/sdk/render"
)

const (
	minWidth, minHeight = 40, 12
	margin              = " "
	frameHeight         = 3 // the header and two rules
)

func (a *app) fits() bool { return a.width >= minWidth && a.height >= minHeight }

func (a *app) View() tea.View {
	page := canvas{lines: wrap(fmt.Sprintf("rta needs %d columns and %d rows.", minWidth, minHeight), a.width)}
	if a.fits() {
		page = a.page(a.width - 2*len(margin)).beside(margin)
	}
	v := tea.NewView(strings.Join(page.lines, "\n"))
	v.AltScreen, v.Cursor = true, page.cursor
	return v
}

func (a *app) page(width int) canvas {
	keys := a.footer(width)
	body := a.top().draw(width, a.height-frameHeight-len(keys))
	// Only drawing tells a screen whether it scrolls, and so which keys it has.
	if now := a.footer(width); !slices.Equal(now, keys) {
		keys, body = now, a.top().draw(width, a.height-frameHeight-len(now))
	}
	page := canvas{lines: []string{a.header(width), rule(width, "")}}
	page.add(body.rows(0, a.height-frameHeight-len(keys)))
	page.add(canvas{lines: slices.Insert(keys, 0, rule(width, body.position))})
	for i, line := range page.lines {
		page.lines[i] = clip(line, width)
	}
	return page
}

func (a *app) header(width int) string {
	var badges []string
	if a.env.DryRun {
		badges = append(badges, caution("dry run"))
	}
	if a.env.Profile != "" {
		badges = append(badges, caution("profile "+render.InertLine(a.env.Profile)))
	}
	if waiting := a.waiting(); waiting != "" {
		badges = append(badges, waiting)
	}
	right, trail := strings.Join(badges, gutter), a.trail()
	if excess := lipgloss.Width(trail+gutter+right) - width; excess > 0 {
		trail = ansi.TruncateLeft(trail, excess+1, ellipsis)
	}
	return spread(trail, right, width)
}

// trail names the screens that led here.
func (a *app) trail() string {
	var titles []string
	for _, s := range a.stack[1:] {
		titles = append(titles, bold(s.title()))
	}
	return strings.Join(slices.Insert(slices.Compact(titles), 0, strong(a.stack[0].title())), faint(" › "))
}

func rule(width int, note string) string {
	if note != "" {
		note = " " + note + " ─"
	}
	return faint(strings.Repeat("─", max(0, width-lipgloss.Width(note))) + note)
}

// footer lists the labelled commands, on as many lines as they take, up to a third of the screen.
func (a *app) footer(width int) (lines []string) {
	for _, c := range a.top().commands() {
		if c.label == "" {
			continue
		}
		item := strong(keyName(c.keys[0])) + " " + render.InertLine(c.label)
		if last := len(lines) - 1; last >= 0 && lipgloss.Width(lines[last]+gutter+item) <= width {
			lines[last] += gutter + item
		} else {
			lines = append(lines, item)
		}
	}
	return lines[:min(len(lines), a.height/3)]
}

func keyName(key string) string {
	switch key {
	case "down":
		return "↑↓"
	case "right":
		return "←→"
	}
	return key
}
