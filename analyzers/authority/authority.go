// Package authority compares two versions of a set of plugins by what they let
// an agent do and what they ask of a caller.
package authority

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/driver"
)

// Kind says what a change means.
type Kind string

// The kinds of change.
const (
	Widens  Kind = "widens"  // an agent can reach more
	Breaks  Kind = "breaks"  // a call that worked no longer does
	Unknown Kind = "unknown" // a value could not be evaluated, so it may do either
	Other   Kind = "other"
)

var gravestFirst = []Kind{Widens, Breaks, Unknown, Other}

// Change is one difference.
type Change struct {
	Kind       Kind   `json:"kind"`
	Plugin     string `json:"plugin"`
	Capability string `json:"capability,omitempty"`
	Input      string `json:"input,omitempty"`
	// Message has whatever it takes from a plugin as a quoted string.
	Message string `json:"message"`
}

// Subject names what has changed: the plugin, a capability, or that and its input.
func (c Change) Subject() string {
	return strings.TrimSpace(cmp.Or(c.Capability, c.Plugin) + " " + c.Input)
}

// Diff is all that differs between a ref and the working tree.
type Diff struct {
	Ref string `json:"ref"`
	// Plugins counts those compared, which either side may declare.
	Plugins    int      `json:"plugins"`
	Changes    []Change `json:"changes"`
	AgentBytes Size     `json:"agentBytes"`
}

// Has reports whether some change is of that kind.
func (d *Diff) Has(kind Kind) bool {
	return slices.ContainsFunc(d.Changes, func(c Change) bool { return c.Kind == kind })
}

// Compare returns the changes from the declarations at ref to the present ones, the gravest first.
func Compare(ref string, before, after []driver.Declaration) *Diff {
	d := &Diff{Ref: ref, Changes: []Change{}, AgentBytes: measure(before, after)}
	for _, p := range pairUp(before, after) {
		d.Plugins++
		recorder{diff: d, subject: Change{Plugin: p.name()}, words: p.words()}.plugin(p)
	}
	slices.SortStableFunc(d.Changes, func(a, b Change) int {
		return cmp.Compare(slices.Index(gravestFirst, a.Kind), slices.Index(gravestFirst, b.Kind))
	})
	return d
}

// recorder adds changes to one plugin, capability or input.
type recorder struct {
	diff    *Diff
	subject Change
	words   vocabulary
	// hidden is set where no agent can reach, so that nothing widens.
	hidden bool
}

func (r recorder) add(kind Kind, format string, args ...any) {
	change := r.subject
	if change.Kind, change.Message = kind, fmt.Sprintf(format, args...); kind == Widens && r.hidden {
		change.Kind = Other
	}
	r.diff.Changes = append(r.diff.Changes, change)
}

// addIfSure is for something added or removed, which is in doubt when the list it is absent from has unknown parts.
func (r recorder) addIfSure(sure bool, kind Kind, message string) {
	if sure {
		r.add(kind, "%s", message)
		return
	}
	r.add(Unknown, "unless it is among what could not be evaluated: %s", message)
}
