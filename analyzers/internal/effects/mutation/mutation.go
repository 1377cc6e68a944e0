// Package mutation says whether a call into unread code changes something outside the process.
//
// The answer is data: the rows of [table], and for a subprocess those of [programs].
package mutation

import (
	"reflect"
	"slices"
	"strings"
	"sync"

	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// Table judges the external calls that one package's handlers can reach. It is safe for concurrent use.
type Table struct{}

// Analyzer yields a package's *Table.
var Analyzer = &analysis.Analyzer{
	Name:             "rtamutations",
	Doc:              "work out what the libraries that a package imports can change",
	Run:              func(*analysis.Pass) (any, error) { return &Table{}, nil },
	RunDespiteErrors: true,
	ResultType:       reflect.TypeFor[*Table](),
}

// Digest changes whenever a verdict could.
func (*Table) Digest() string { return "" }

// Inert reports whether every call of a function gets the zero verdict, whatever its arguments.
func (*Table) Inert(callee *ir.Callee) bool {
	rows := rowsOf(callee.Package)
	return isStandard(callee.Package) && !slices.ContainsFunc(rows, func(r row) bool { return r.declaredBy(callee.Type) && matches(r.names, callee.Name) })
}

// Judge returns what a call is known to change.
func (*Table) Judge(call external.Call) external.Verdict {
	rows := rowsOf(call.Package)
	for _, r := range rows {
		if r.declaredBy(call.Type) && matches(r.names, call.Name) {
			return r.judge(call)
		}
	}
	if len(rows) > 0 || isStandard(call.Package) {
		return external.Verdict{}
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

type judge func(external.Call) external.Verdict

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

// doubted returns the verdict as no more than possible.
func doubted(v external.Verdict) external.Verdict {
	return external.Verdict{Certainty: min(v.Certainty, external.Possible), What: v.What}
}

// worse returns the surer of two verdicts, and the first of equals.
func worse(a, b external.Verdict) external.Verdict {
	if b.Certainty > a.Certainty {
		return b
	}
	return a
}

func always(v external.Verdict) judge { return func(external.Call) external.Verdict { return v } }

// named judges every call a mutation, and names the method.
func named(what string) judge {
	return func(call external.Call) external.Verdict { return external.Changes(what + " (" + call.Name + ")") }
}

func queued(v external.Verdict) external.Verdict {
	return external.Verdict{Certainty: min(v.Certainty, external.Possible), What: v.What, Queued: v.Certainty == external.Certain}
}

func queuing(j judge) judge {
	return func(call external.Call) external.Verdict { return queued(j(call)) }
}

func doubting(j judge) judge {
	return func(call external.Call) external.Verdict { return doubted(j(call)) }
}
