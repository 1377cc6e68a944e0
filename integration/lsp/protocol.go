package lsp

import (
	"net/url"
	"slices"
	"strings"
	"unicode/utf16"
)

// Position counts lines and UTF-16 units from 0.
type Position struct {
	Line      int `json:"line"`
	Character int `json:"character"`
}

// Offset returns the position as a byte offset into text.
func (p Position) Offset(text string) int {
	lines := strings.SplitAfter(text, "\n")
	before := utf16.Decode(utf16.Encode([]rune(lines[p.Line]))[:p.Character])
	return len(strings.Join(lines[:p.Line], "")) + len(string(before))
}

// Range is a stretch of a document.
type Range struct {
	Start Position `json:"start"`
	End   Position `json:"end"`
}

// In returns the part of text that the range covers.
func (r Range) In(text string) string { return text[r.Start.Offset(text):r.End.Offset(text)] }

// Severity is how an editor marks a diagnostic.
type Severity int

// The severities.
const (
	Error Severity = iota + 1
	Warning
	Information
	Hint
)

// Diagnostic is what an editor underlines.
type Diagnostic struct {
	Range    Range     `json:"range"`
	Severity Severity  `json:"severity"`
	Code     string    `json:"code"`
	Source   string    `json:"source"`
	Message  string    `json:"message"`
	Related  []Related `json:"relatedInformation,omitempty"`
}

// Related is another place that a diagnostic points to.
type Related struct {
	Message  string `json:"message"`
	Location struct {
		URI   string `json:"uri"`
		Range Range  `json:"range"`
	} `json:"location"`
}

type textEdit struct {
	Range   Range
	NewText string
}

type codeAction struct {
	Edit struct {
		DocumentChanges []struct{ Edits []textEdit }
	}
}

// applyTo returns text after the action, whose edits are in order and all for that document.
func (a codeAction) applyTo(text string) string {
	for _, change := range slices.Backward(a.Edit.DocumentChanges) {
		for _, e := range slices.Backward(change.Edits) {
			text = text[:e.Range.Start.Offset(text)] + e.NewText + text[e.Range.End.Offset(text):]
		}
	}
	return text
}

func uriOf(path string) string { return (&url.URL{Scheme: "file", Path: path}).String() }
