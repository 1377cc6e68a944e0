package cli

import (
	"fmt"
	"os"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/term"

	"github.com/rtakit/rta/internal/sdk/render"
	"github.com/rtakit/rta/sdk/plugin"
)

const (
	barCells  = 20
	clearLine = "\r" + ansi.EraseLineRight
)

// ProgressLine words a report: a bar where its total is known, and else its count.
func ProgressLine(p plugin.Progress) string {
	var amount string
	if p.Total > 0 {
		share := min(1, float64(p.Done)/float64(p.Total))
		full := int(share * barCells)
		amount = fmt.Sprintf("%s%s %3d%%", strings.Repeat("█", full), strings.Repeat("░", barCells-full), int(share*100))
	} else if p.Done > 0 {
		amount = fmt.Sprint(p.Done)
	}
	return strings.TrimSpace(amount + " " + render.InertLine(p.Message))
}

// redraws reports whether a line on standard error can be written over.
func redraws() bool { return isTerminal(os.Stderr) && os.Getenv("TERM") != "dumb" }

// progressBar returns what draws a call's progress on standard error, which is nil
// if that is no terminal, and what takes it away again.
func progressBar() (show func(plugin.Progress), erase func()) {
	if !redraws() {
		return nil, func() {}
	}
	drawn := false
	show = func(p plugin.Progress) {
		line := ProgressLine(p)
		if width, _, err := term.GetSize(int(os.Stderr.Fd())); err == nil && width > 1 {
			line = ansi.Truncate(line, width-1, "…") // a line that wraps cannot be written over
		}
		drawn = true
		fmt.Fprint(os.Stderr, clearLine+line)
	}
	return show, func() {
		if drawn {
			fmt.Fprint(os.Stderr, clearLine)
		}
	}
}
