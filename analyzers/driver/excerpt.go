package driver

import (
	"strings"

	"github.com/rivo/uniseg"

	"github.com/rtakit/rta/internal/sdk/render"
)

// margin is how many characters of a line are quoted on each side of a finding, and within it.
// Descriptions run to hundreds, and an underline is no use once its line wraps.
const margin = 36

// excerpt returns the part of its line to show for a finding, and the columns to skip and then underline.
func excerpt(f Finding) (quote string, indent, span int) {
	start, end := f.Position.Column-1, len(f.Line)
	if start < 0 || start >= len(f.Line) {
		return "", 0, 0
	}
	if f.End.Line == f.Position.Line {
		end = min(max(f.End.Column-1, start), end)
	}
	before := lastOf(visible(strings.TrimLeft(f.Line[:start], " \t")), margin)
	marked := visible(f.Line[start:end])
	after := firstOf(visible(f.Line[end:]), margin)
	if cut := firstOf(marked, 2*margin); cut != marked {
		marked, after = cut, ""
	}
	return before + marked + after, uniseg.StringWidth(before), max(uniseg.StringWidth(marked), 1)
}

func visible(text string) string { return render.InertLine(strings.ReplaceAll(text, "\t", " ")) }

func firstOf(text string, n int) string {
	if runes := []rune(text); len(runes) > n {
		return string(runes[:n]) + "…"
	}
	return text
}

func lastOf(text string, n int) string {
	if runes := []rune(text); len(runes) > n {
		return "…" + string(runes[len(runes)-n:])
	}
	return text
}
