package golangci

import (
	"go/token"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/finding"
)

// The module in integration tests the rest in golangci-lint itself.
func TestFixesThatWouldBeLostAreWithheld(t *testing.T) {
	fset := token.NewFileSet()
	here, elsewhere := fset.AddFile("a.go", -1, 100), fset.AddFile("b.go", -1, 100)
	filter := fixFilter{pass: &analysis.Pass{Fset: fset, ReadFile: func(string) ([]byte, error) { return nil, nil }}}
	for _, step := range []struct {
		name       string
		file       *token.File
		start, end int
		want       bool
	}{
		{"the first", here, 10, 20, true},
		{"the same again", here, 10, 20, true},
		{"an overlapping", here, 15, 25, false},
		{"an adjacent", here, 20, 30, true},
		{"another file's", elsewhere, 50, 60, false},
	} {
		edit := analysis.TextEdit{Pos: step.file.Pos(step.start), End: step.file.Pos(step.end), NewText: []byte("x")}
		f := finding.Finding{Pos: here.Pos(step.start), Fix: &analysis.SuggestedFix{TextEdits: []analysis.TextEdit{edit}}}
		if got := filter.admit(f); got != step.want {
			t.Errorf("%s edit: admitted = %t", step.name, got)
		}
	}
}
