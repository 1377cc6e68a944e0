package check

import (
	"go/token"

	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/internal/program/source"
)

// onBytes returns the offending characters within their literal. If they run on into
// a later literal of the same file, that is included; the rest is left out.
func (m *mistake) onBytes(files source.Files) (pos, end token.Pos, fix *analysis.SuggestedFix) {
	first, last := m.Bytes[0], m.Bytes[len(m.Bytes)-1]
	lit := files.Literal(first.At)
	if lit == nil {
		pos, end = files.Span(first.At)
		return pos, end, nil
	}
	pos, end = files.Within(lit, first.Offset), files.Within(lit, first.Offset+len(first.Text))
	if len(m.Bytes) == 1 {
		return pos, end, files.Replace(lit, first.Offset, first.Offset+len(first.Text), m.Replacement)
	}
	const sameStatement = 3 // lines
	if last.Verbatim && last.At.File() == first.At.File() && last.At.Start >= first.At.Start && last.At.Position().Line <= first.At.LastLine()+sameStatement {
		if closing := files.Literal(last.At); closing != nil {
			end = max(end, files.Within(closing, last.Offset+len(last.Text)))
		}
	}
	return pos, end, nil
}
