// Package markdown puts a plugin's text into Markdown, where it can then link, mention or lay out nothing.
package markdown

import (
	"cmp"
	"regexp"
	"strings"
	"sync"

	"github.com/rtakit/rta/internal/sdk/render"
)

// Code returns text as a code span.
func Code(text string) string {
	text = cmp.Or(render.InertLine(text), `""`)
	fence := fenceFor(text, "`")
	if len(fence) > 1 {
		text = " " + text + " "
	}
	return fence + text + fence
}

func fenceFor(text, fence string) string {
	for strings.Contains(text, fence) {
		fence += "`"
	}
	return fence
}

var codeSpan = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("`[^`]+`") })

// Line returns text as prose on one line, in which only its code spans keep their meaning.
func Line(text string) string {
	text = render.InertLine(strings.Join(strings.Fields(text), " "))
	var b strings.Builder
	done := 0
	for _, span := range codeSpan().FindAllStringIndex(text, -1) {
		// Two spans that touch would be read as one, with other ends.
		if span[0] > done || done == 0 {
			b.WriteString(escape(text[done:span[0]]) + Code(text[span[0]+1:span[1]-1]))
			done = span[1]
		}
	}
	return listMarker().ReplaceAllString(b.String()+escape(text[done:]), `$1\$2`)
}

// listMarker finds what would open a list, or underline the line above as a heading.
var listMarker = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(\d*)([-+=.)])`) })

func escape(text string) string {
	var b strings.Builder
	for _, r := range text {
		if strings.ContainsRune("\\`*_~[]<>&#$", r) {
			b.WriteByte('\\')
		}
		b.WriteRune(r)
	}
	return b.String()
}

// Paragraphs is [Line] for a text that keeps its line breaks.
func Paragraphs(text string) string {
	var lines []string
	for line := range strings.Lines(text) {
		lines = append(lines, Line(line))
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}

// Fenced returns text as a block of code.
func Fenced(language, text string) string {
	fence := fenceFor(text, "```")
	return fence + language + "\n" + text + "\n" + fence
}

// Table returns a table of cells that are Markdown already, or "" if it has no rows.
func Table(header []string, rows [][]string) string {
	if len(rows) == 0 {
		return ""
	}
	lines := []string{tableRow(header), strings.Repeat("|---", len(header)) + "|"}
	for _, row := range rows {
		lines = append(lines, tableRow(row))
	}
	return strings.Join(lines, "\n")
}

func tableRow(cells []string) string {
	escaped := make([]string, len(cells))
	for i, cell := range cells {
		escaped[i] = strings.ReplaceAll(cell, "|", `\|`)
	}
	return "| " + strings.Join(escaped, " | ") + " |"
}
