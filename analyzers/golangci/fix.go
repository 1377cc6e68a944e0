package golangci

import (
	"bytes"
	"go/token"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/finding"
)

// fixFilter withholds the fixes that golangci-lint would get wrong. Their findings are still reported.
type fixFilter struct {
	pass     *analysis.Pass
	admitted []analysis.TextEdit
}

func (ff *fixFilter) admit(f finding.Finding) bool {
	file := ff.pass.Fset.File(f.Pos)
	for _, edit := range f.Fix.TextEdits {
		// It drops an edit to another file, and all edits to a file in which two conflict, and calls them fixed.
		if ff.pass.Fset.File(edit.Pos) != file || slices.ContainsFunc(ff.admitted, conflictsWith(edit)) {
			return false
		}
	}
	if !ff.keepsLineEnds(file) {
		return false
	}
	ff.admitted = append(ff.admitted, f.Fix.TextEdits...)
	return true
}

func conflictsWith(a analysis.TextEdit) func(analysis.TextEdit) bool {
	return func(b analysis.TextEdit) bool {
		same := a.Pos == b.Pos && a.End == b.End && bytes.Equal(a.NewText, b.NewText)
		return !same && a.Pos < b.End && b.Pos < a.End
	}
}

// keepsLineEnds is false for a CRLF file, which golangci-lint would write back with LF.
func (ff *fixFilter) keepsLineEnds(file *token.File) bool {
	src, err := ff.pass.ReadFile(file.Name())
	return err == nil && !bytes.Contains(src, []byte("\r\n"))
}
