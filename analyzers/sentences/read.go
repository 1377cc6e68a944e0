package sentences

import (
	"reflect"
	"slices"
	"strings"
	"sync"

	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/finding"
	"github.com/rtakit/rta/analyzers/internal/check"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
	"github.com/rtakit/rta/analyzers/internal/program/lower"
	"github.com/rtakit/rta/analyzers/internal/program/source"
)

// List yields the []finding.Sentence that Analyzer reads.
var List = &analysis.Analyzer{
	Name:             "rtasentences",
	Doc:              "list the sentences that the source of an rta plugin spells out",
	Requires:         Analyzer.Requires,
	Run:              list,
	RunDespiteErrors: true,
	ResultType:       reflect.TypeFor[[]finding.Sentence](),
}

func list(pass *analysis.Pass) (any, error) {
	s, sentences := read(pass)
	files := source.NewFiles(pass.Fset, slices.Concat(pass.Files, check.ContextOf(pass).Excluded))
	isElsewhere := heldElsewhere(s)
	var listed []finding.Sentence
	for _, sentence := range sentences {
		if slices.ContainsFunc(sentence.Kids, func(term *ir.Node) bool {
			return term.Op == ir.Literal && strings.Contains(term.Text, " ") && !isElsewhere(&term.Site)
		}) {
			pos, _ := files.Span(&sentence.Site)
			listed = append(listed, finding.Sentence{Pos: pos, Text: value.Spell(piecesOf(sentence))})
		}
	}
	return listed, nil
}

// read returns the sentences of a package that words text for a plugin's readers.
func read(pass *analysis.Pass) (*check.Subject, []*ir.Node) {
	s, context := check.SubjectOf(pass), check.ContextOf(pass)
	if s == nil && context.Live == nil {
		return &check.Subject{}, nil
	}
	if s == nil {
		s = check.Bare(pass)
	}
	files := source.WithoutTests(pass.Fset, pass.Files)
	if context.Live == nil && len(s.Plugins) == 0 && !source.WordsForReaders(pass.TypesInfo, files) {
		return s, nil
	}
	return s, lower.Sentences(pass, append(files, context.Excluded...))
}

// heldElsewhere tells the literals that are no sentences: declared text, which the
// spelling rule holds, and what goes to a program or the operator. The dearer tests come last,
// and code that no root leads to cannot excuse what a handler shows.
func heldElsewhere(s *check.Subject) func(*ir.Site) bool {
	sweep := sync.OnceValue(s.Sweep)
	return func(literal *ir.Site) bool {
		spot := literal.Spot()
		return s.Texts[spot] || s.Followed().Unshown[spot] || !s.Followed().Shown[spot] && sweep().Finds(spot)
	}
}
