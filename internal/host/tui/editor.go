package tui

import (
	"strings"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
	"github.com/rivo/uniseg"

	"github.com/rtakit/rta/internal/sdk/render"
)

const editorHeight = 5

// editor holds text exactly as it was given, and shows it inert.
//
// It stands in for Bubbles' textinput and textarea. Those rewrite the tabs and line
// breaks of a pasted secret, and import a clipboard package whose initialiser
// searches PATH for four programs at every start of the command line.
type editor struct {
	before, after     string // the text on each side of the cursor
	masked, multiline bool
}

func (e *editor) text() string { return e.before + e.after }

func (e *editor) setText(text string) { e.before, e.after = text, "" }

func (e *editor) typed(msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.PasteMsg:
		e.paste(msg.Content)
	case tea.KeyPressMsg:
		e.press(msg)
	}
}

// paste reads a terminal's carriage returns as the line feeds they were. The one
// that comes with copying a whole line is no part of the value.
func (e *editor) paste(text string) {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	if line, _ := strings.CutSuffix(text, "\n"); !e.multiline && !strings.Contains(line, "\n") {
		text = line
	}
	e.before += text
}

func (e *editor) press(key tea.KeyPressMsg) {
	at := len(e.before)
	switch key.String() {
	case "left", "ctrl+b":
		e.moveTo(e.previous())
	case "right", "ctrl+f":
		e.moveTo(e.next())
	case "home", "ctrl+a":
		e.moveTo(e.lineStart())
	case "end", "ctrl+e":
		e.moveTo(e.lineEnd())
	case "backspace", "ctrl+h":
		e.before = e.before[:e.previous()]
	case "delete", "ctrl+d":
		e.after = e.after[e.next()-at:]
	case "ctrl+w", "alt+backspace":
		e.before = e.before[:e.wordStart()]
	case "ctrl+u":
		e.before = e.before[:e.lineStart()]
	case "ctrl+k":
		e.after = e.after[e.lineEnd()-at:]
	default:
		e.before += key.Text
	}
}

func (e *editor) moveTo(offset int) {
	text := e.text()
	e.before, e.after = text[:offset], text[offset:]
}

// previous returns where the character before the cursor starts.
func (e *editor) previous() int {
	start := strings.LastIndexByte(strings.TrimSuffix(e.before, "\n"), '\n') + 1
	for state := -1; ; {
		var rest string
		if _, rest, _, state = uniseg.FirstGraphemeClusterInString(e.before[start:], state); rest == "" {
			return start
		}
		start = len(e.before) - len(rest)
	}
}

func (e *editor) next() int {
	character, _, _, _ := uniseg.FirstGraphemeClusterInString(e.after, -1)
	return len(e.before) + len(character)
}

func (e *editor) lineStart() int { return strings.LastIndexByte(e.before, '\n') + 1 }

func (e *editor) lineEnd() int {
	rest, _, _ := strings.Cut(e.after, "\n")
	return len(e.before) + len(rest)
}

func (e *editor) wordStart() int {
	if e.masked {
		return 0 // where a secret's spaces are is not for the screen
	}
	inWord := func(r rune) bool { return !unicode.IsSpace(r) }
	return len(strings.TrimRightFunc(strings.TrimRightFunc(e.before, unicode.IsSpace), inWord))
}

// draw shows the lines around the cursor, and the placeholder while there is no text.
func (e *editor) draw(width int, focused bool, placeholder string) canvas {
	before, after := e.shown(e.before), e.shown(e.after)
	y := len(before) - 1
	x := lipgloss.Width(before[y])
	before[y] += after[0]
	c := canvas{lines: append(before, after[1:]...)}
	if e.before == "" && e.after == "" {
		c.lines[0] = faint(render.InertLine(placeholder))
	}
	if focused {
		hidden := max(0, x-(width-2))
		if hidden > 0 {
			c.lines[y] = ansi.TruncateLeft(c.lines[y], hidden+1, ellipsis)
		}
		c.cursor = tea.NewCursor(x-hidden, y)
	}
	height := min(len(c.lines), editorHeight)
	return c.rows(follow(0, height, y, y), height)
}

func (e *editor) shown(text string) []string {
	lines := []string{text}
	if e.multiline {
		lines = strings.Split(text, "\n")
	}
	if e.masked {
		return styled(func(line string) string { return strings.Repeat("•", uniseg.GraphemeClusterCount(line)) }, lines)
	}
	return styled(render.InertLine, lines)
}
