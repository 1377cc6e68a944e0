package effects

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/effects/memo"
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// outcome is what is kept of a handler from one analysis to the next.
type outcome struct {
	Trace *Trace
	// Leaves is what it leaves behind, and After the digest of what all the handlers did when it was followed.
	Leaves leftovers
	After  string
}

// recall returns the outcomes of earlier analyses. The state that a handler starts from is fixed by the code that led to it,
// so an edit to that code is a change to every handler.
func (s *Setting) recall(roots []Root) *memo.Results[outcome] {
	given, shared, starts := []string{s.Table.Digest(), fmt.Sprint(Bounds, Budget)}, map[*ir.Func]bool{}, map[*interp.Checkpoint]int{}
	for _, root := range roots {
		if starts[root.Start] == 0 {
			starts[root.Start] = len(starts) + 1
			maps.Copy(shared, root.Start.Used)
		}
		given = append(given, fmt.Sprint(starts[root.Start], root.Class, root.Key))
	}
	return memo.Open[outcome](roots[0].Start.Program, len(roots), slices.Collect(maps.Keys(shared)), given...)
}

// digest covers all that one handler's leftovers can mean to another.
func (l leftovers) digest() string {
	var names []string
	for _, code := range l.Code {
		names = append(names, code.Key)
	}
	slices.Sort(names)
	return fmt.Sprintf("%x", sha256.Sum224(fmt.Append(nil, l.Written, slices.Compact(names))))
}
