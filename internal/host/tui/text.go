package tui

import (
	"fmt"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/rtakit/rta/internal/host/catalog"
	"github.com/rtakit/rta/internal/host/explain"
	"github.com/rtakit/rta/internal/sdk/render"
	"github.com/rtakit/rta/sdk/plugin"
)

const (
	gutter   = "  "
	ellipsis = "…"
)

// The styles are functions, so that the command line does not build them when it starts.
// No meaning rests on colour alone.

func bold(text string) string    { return lipgloss.NewStyle().Bold(true).Render(text) }
func faint(text string) string   { return lipgloss.NewStyle().Faint(true).Render(text) }
func inverse(text string) string { return lipgloss.NewStyle().Reverse(true).Render(text) }
func strong(text string) string  { return colored(lipgloss.Cyan).Bold(true).Render(text) }
func caution(text string) string { return colored(lipgloss.Yellow).Bold(true).Render(text) }
func alarm(text string) string   { return colored(lipgloss.Red).Bold(true).Render(text) }

func colored(color ansi.BasicColor) lipgloss.Style { return lipgloss.NewStyle().Foreground(color) }

// byClass draws text in the colour of a safety class.
func byClass(class plugin.Safety, text string) string {
	switch class {
	case plugin.Read:
		return colored(lipgloss.Green).Render(text)
	case plugin.Write:
		return colored(lipgloss.Yellow).Render(text)
	}
	return alarm(text)
}

func safety(e catalog.Entry) string { return byClass(e.Safety, explain.Safety(e.Capability)) }

// headline returns a capability's summary with its safety class at the right.
func headline(e catalog.Entry, width int) []string {
	class := safety(e)
	lines := wrap(e.Summary, width-lipgloss.Width(gutter+class))
	lines[0] = spread(lines[0], class, width)
	return lines
}

// pointer starts a line that can be selected.
func pointer(selected bool) string {
	if selected {
		return strong("›") + " "
	}
	return gutter
}

// selectable draws a line of a list, as a bar across the screen when it is selected.
func selectable(line string, width int, selected bool) string {
	if selected {
		line = inverse(pad(ansi.Strip(line), width-len(gutter)))
	}
	return pointer(selected) + line
}

// fold makes text inert and breaks it into lines of at most that width.
func fold(text string, width int) string {
	return ansi.Wrap(strings.ReplaceAll(render.Inert(text), "\t", "    "), max(1, width), "")
}

func wrap(text string, width int) []string { return strings.Split(fold(text, width), "\n") }

func styled(style func(string) string, lines []string) []string {
	for i := range lines {
		lines[i] = style(lines[i])
	}
	return lines
}

func clip(text string, width int) string { return ansi.Truncate(text, width, ellipsis) }

// window returns width cells of a line from the one at left, with an ellipsis if it runs on.
func window(line string, left, width int) string {
	const widestCharacter, bytesPerCell = 2, 64
	end := left + width + widestCharacter
	// Cut reads to the end of a line, which can be megabytes away.
	if enough := end * bytesPerCell; len(line) > enough {
		line = strings.ToValidUTF8(line[:enough], "") + ansi.ResetStyle
	}
	return clip(ansi.Cut(line, left, end), width)
}

func spaces(n int) string { return strings.Repeat(" ", max(0, n)) }

// pad fills or clips text to exactly that width.
func pad(text string, width int) string {
	text = clip(text, width)
	return text + spaces(width-lipgloss.Width(text))
}

// spread puts two texts at the ends of a line.
func spread(left, right string, width int) string {
	return pad(left, width-lipgloss.Width(right)) + right
}

func count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}

func clamp(n, low, high int) int { return max(low, min(n, high)) }
