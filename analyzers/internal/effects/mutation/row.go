package mutation

import (
	"slices"
	"sync"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/library"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

// A row judges the calls that its three lists of patterns match, and says nothing of any other. The first row to match decides.
type row struct {
	packages string
	types    string // empty for functions
	names    string
	judge    rule
}

// A judge needs only the call. A rule may also ask the table about other calls.
type (
	judge func(external.Call) external.Verdict
	rule  func(*Table, external.Call) external.Verdict
)

func by(j judge) rule { return func(_ *Table, call external.Call) external.Verdict { return j(call) } }

func always(v external.Verdict) rule {
	return func(*Table, external.Call) external.Verdict { return v }
}

func (r *row) matches(fn library.Func) bool {
	return (fn.Type == "" && r.types == "" || fn.Type != "" && wordlist.Has(r.types, fn.Type)) && wordlist.Has(r.names, fn.Name)
}

// rows is filled by init, since rules lead back to it.
var rows []row

func init() { rows = slices.Concat(standard, exceptions) }

// rowsByPackage spares a scan of all rows for each of the many calls that a handler reaches.
var rowsByPackage sync.Map

func rowFor(fn library.Func) *row {
	known, ok := rowsByPackage.Load(fn.Package)
	if !ok {
		known = slices.Clone(slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return !wordlist.Has(r.packages, fn.Package) }))
		rowsByPackage.Store(fn.Package, known)
	}
	for i, r := range known.([]row) {
		if r.matches(fn) {
			return &known.([]row)[i]
		}
	}
	return nil
}
