package output

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"

	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/analyzers/internal/report/markdown"
	"github.com/rtakit/rta/sdk/plugin"
)

const (
	// maxAnnotations is how many of one level GitHub shows for a step. It drops the rest without a word.
	maxAnnotations = 10
	// maxSummary leaves some room in the MiB that a step's summary may have. GitHub drops a longer one whole.
	maxSummary = 900 << 10
)

// annotated splits findings into those that GitHub will show and the rest. One notice is kept for the report's summary.
func annotated(findings []driver.Finding) (shown, rest []driver.Finding) {
	room := map[plugin.Severity]int{plugin.SeverityError: maxAnnotations, plugin.SeverityNote: maxAnnotations - 1}
	for _, f := range findings {
		if room[f.Severity]--; room[f.Severity] >= 0 {
			shown = append(shown, f)
		} else {
			rest = append(rest, f)
		}
	}
	return shown, rest
}

// StepSummary writes as Markdown the findings for which GitHub has no annotation left, errors first, or nothing.
func StepSummary(w io.Writer, r *driver.Report, root string) error {
	_, rest := annotated(r.Findings)
	if len(rest) == 0 {
		return nil
	}
	slices.SortStableFunc(rest, func(a, b driver.Finding) int { return cmp.Compare(a.Severity, b.Severity) })
	b := bytes.NewBufferString(fmt.Sprintf("\n### rtavet: %d more than GitHub annotates\n\n", len(rest)))
	for i, f := range rest {
		place := fmt.Sprintf("%s:%d", slashed(root, f.Position.Filename), f.Position.Line)
		item := fmt.Sprintf("- **%s** %s at %s: %s\n", f.Severity, markdown.Code(f.Rule), markdown.Code(place), markdown.Code(f.Message))
		if b.Len()+len(item) > maxSummary {
			fmt.Fprintf(b, "\nThe last %d are only in the step's log.\n", len(rest)-i)
			break
		}
		b.WriteString(item)
	}
	_, err := b.WriteTo(w)
	return err
}
