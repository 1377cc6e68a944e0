// Package mutation says whether a call into unread code changes something outside the process.
//
// The answer is data: the rows of [table], and for a subprocess those of [programs].
package mutation

import (
	"slices"
	"strings"
	"sync"

	"github.com/rtakit/rta/analyzers/internal/foreign"
)

// Certainty says how sure a verdict is. A greater one is surer.
type Certainty int

const (
	// None is a call that is not known to change anything.
	None Certainty = iota
	// Possible is a call that often changes something, or that would but for an unknown argument.
	Possible
	// Certain is a call that changes something whenever it succeeds.
	Certain
)

// Verdict is the judgement of one call.
type Verdict struct {
	Certainty Certainty
	// What completes a sentence whose subject is the handler: "removes a file".
	What string
	// UnknownSQL marks the Exec of a statement whose text is unknown. Its Certainty is Certain,
	// which holds for a dry run. A Read may run such a statement to set up its session.
	UnknownSQL bool
	// Queued marks a certain write that is only added to a pipeline or batch. Its Certainty is
	// Possible: it happens if a later call Sends.
	Queued bool
	// Sends marks the call that sends a pipeline or batch, whatever it holds.
	Sends bool
	// Table is the one table that a SQL text writes, if there is one, and Temporary the one that it creates for the session.
	Table, Temporary string
}

// Judge returns what a call is known to change.
func Judge(call foreign.Call) Verdict {
	rows := rowsOf(call.Package)
	for _, r := range rows {
		if r.declaredBy(call.Type) && matches(r.names, call.Name) {
			return r.judge(call)
		}
	}
	if len(rows) > 0 || isStandard(call.Package) {
		return Verdict{}
	}
	return guess(call)
}

// rowsByPackage spares a scan of the table for each of the many calls that a handler reaches.
var rowsByPackage sync.Map

func rowsOf(pkg string) []row {
	rows, ok := rowsByPackage.Load(pkg)
	if !ok {
		rows = slices.DeleteFunc(slices.Clone(table), func(r row) bool { return !matches(r.packages, pkg) })
		rowsByPackage.Store(pkg, rows)
	}
	return rows.([]row)
}

// A row judges the calls that its three lists of patterns match. The first row to match decides.
type row struct {
	packages string
	types    string // empty for functions
	names    string
	judge    judge
}

type judge func(foreign.Call) Verdict

func (r *row) declaredBy(typ string) bool {
	if typ == "" {
		return r.types == ""
	}
	return matches(r.types, typ)
}

// matches reports whether one of the space-separated patterns matches. A pattern may start or end with a star.
func matches(patterns, name string) bool {
	for pattern := range strings.FieldsSeq(patterns) {
		prefix, suffix, starred := strings.Cut(pattern, "*")
		if pattern == name || starred && strings.HasPrefix(name, prefix) && strings.HasSuffix(name, suffix) {
			return true
		}
	}
	return false
}

func isStandard(pkg string) bool {
	first, _, _ := strings.Cut(pkg, "/")
	return !strings.Contains(first, ".")
}

func certain(what string) Verdict  { return Verdict{Certainty: Certain, What: what} }
func possible(what string) Verdict { return Verdict{Certainty: Possible, What: what} }

// doubted returns the verdict as no more than possible.
func (v Verdict) doubted() Verdict {
	return Verdict{Certainty: min(v.Certainty, Possible), What: v.What}
}

// worse returns the surer of two verdicts, and the first of equals.
func worse(a, b Verdict) Verdict {
	if b.Certainty > a.Certainty {
		return b
	}
	return a
}

func always(v Verdict) judge { return func(foreign.Call) Verdict { return v } }

// named judges every call a mutation, and names the method.
func named(what string) judge {
	return func(call foreign.Call) Verdict { return certain(what + " (" + call.Name + ")") }
}

func (v Verdict) queued() Verdict {
	return Verdict{Certainty: min(v.Certainty, Possible), What: v.What, Queued: v.Certainty == Certain}
}

func queuing(j judge) judge {
	return func(call foreign.Call) Verdict { return j(call).queued() }
}

func doubting(j judge) judge {
	return func(call foreign.Call) Verdict { return j(call).doubted() }
}
