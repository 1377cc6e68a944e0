// Package baseline keeps the findings that a repository has accepted for now, so that a check fails only on new ones.
package baseline

import (
	"bytes"
	"go/token"
	"path/filepath"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
)

// FileName is the name of the baseline file.
const FileName = ".rtavet-baseline.yml"

// Baseline is the content of one file. The zero Baseline holds nothing.
type Baseline struct {
	// Path is that of the file, or "".
	Path    string
	Entries []Entry
}

// Entry is one finding, without what an edit elsewhere would change.
type Entry struct {
	// File is absolute here, and in the file relative to it.
	File         string          `yaml:"file"`
	Rule         string          `yaml:"rule"`
	Severity     plugin.Severity `yaml:"severity"`
	Capabilities []string        `yaml:"capabilities,flow,omitempty"`
	// Code is what [Code] returns.
	Code string `yaml:"code,omitempty"`
	// Message is for the reader, and to tell apart findings that are otherwise alike.
	Message string `yaml:"message,omitempty"`
}

// Dir returns the directory of the entry's package.
func (e Entry) Dir() string { return filepath.Dir(e.File) }

// Acceptable is false for a finding that keeps the plugin from loading, which no baseline may hide.
func (e Entry) Acceptable() bool {
	return e.Severity != plugin.SeverityError || !strings.HasPrefix(e.Rule, "registration/")
}

const maxCode = 120

// Code returns the first line of the source between two positions, spaced so that no formatting changes it.
func Code(fset *token.FileSet, pos, end token.Pos, read func(path string) []byte) string {
	file := fset.File(pos)
	if file == nil || end <= pos {
		return ""
	}
	src := read(file.Name())
	line, _, _ := bytes.Cut(src[min(file.Offset(pos), len(src)):min(file.Offset(end), len(src))], []byte("\n"))
	code := strings.Join(strings.Fields(string(line)), " ")
	return strings.ToValidUTF8(code[:min(len(code), maxCode)], "")
}
