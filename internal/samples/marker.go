package samples

import (
	"bytes"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Kind says what a marker asks for.
type Kind string

// The kinds, as they are written in a comment.
const (
	Error  Kind = "expect"
	Note   Kind = "note"
	Silent Kind = "silent" // neither an error nor a note
)

// Marker is an expectation written in a sample. testdata/README.md has the syntax.
type Marker struct {
	Kind Kind
	// Rule is an analyzer's name or a rule's ID.
	Rule string
	// Capability, if set, is matched in place of the line.
	Capability string
	// Text, if set, is what the finding's range decodes to.
	Text string
	// File is relative to the sample.
	File string
	Line int
}

func (m Marker) String() string {
	return fmt.Sprintf("%s:%d: %s: %s", m.File, m.Line, m.Kind, strings.TrimSuffix(m.Rule+"@"+m.Capability, "@"))
}

var (
	markerStart = regexp.MustCompile(`[ \t]*// (expect|note|silent): `)
	markerWord  = regexp.MustCompile(`"(?:\\.|[^"\\])*"|\S+`)
)

// takeMarkers returns a file without its markers, and the markers.
func takeMarkers(file string, source []byte) (bare []byte, markers []Marker, err error) {
	for i, line := range bytes.Split(source, []byte("\n")) {
		if start := markerStart.FindIndex(line); start != nil {
			found, err := parseMarkers(Marker{File: file, Line: i + 1}, string(line[start[0]:]))
			if err != nil {
				return nil, nil, fmt.Errorf("%s:%d: %w", file, i+1, err)
			}
			line, markers = line[:start[0]], append(markers, found...)
		}
		bare = append(append(bare, line...), '\n')
	}
	return bare[:len(bare)-1], markers, nil
}

func parseMarkers(next Marker, comment string) (markers []Marker, err error) {
	for _, word := range markerWord.FindAllString(comment, -1) {
		switch kind := Kind(strings.TrimSuffix(word, ":")); {
		case word == "//":
		case kind == Error || kind == Note || kind == Silent:
			next.Kind = kind
		case word[0] == '"' && len(markers) > 0:
			if markers[len(markers)-1].Text, err = strconv.Unquote(word); err != nil {
				return nil, fmt.Errorf("marker text %s: %w", word, err)
			}
		default:
			next.Rule, next.Capability, _ = strings.Cut(word, "@")
			markers = append(markers, next)
		}
	}
	return markers, nil
}
