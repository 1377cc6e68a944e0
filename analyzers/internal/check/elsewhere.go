package check

import (
	"slices"
	"strings"
	"sync"

	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/finding"
)

// elsewhere holds the issues in handlers that a package leaves to a library of its module. They count against the handlers all the same.
type elsewhere struct {
	mu     sync.Mutex
	issues []Issue
}

func (e *elsewhere) add(i Issue) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.issues = append(e.issues, i)
}

// reportedElsewhere returns those issues as the findings that they would be here. Every analyzer has to have run.
func (s *Subject) reportedElsewhere(pass *analysis.Pass) finding.List {
	if s == nil {
		return nil
	}
	// The analyzers add theirs in any order.
	issues := slices.SortedStableFunc(slices.Values(s.elsewhere.issues), func(a, b Issue) int { return strings.Compare(a.ID, b.ID) })
	return place(pass, s, issues)
}
