// Package mutation says whether a call into unread code changes something outside the process.
//
// It asks, in this order: what the project states, the rows of [standard] and [exceptions], and the
// summary of a library's source. What none of them knows is not verified.
package mutation

import (
	"fmt"
	"reflect"
	"slices"
	"sync"

	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/library"
	"github.com/rtakit/rta/analyzers/internal/effects/library/index"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
	"github.com/rtakit/rta/analyzers/internal/settings"
)

// Table judges the external calls that one package's handlers can reach. It is safe for concurrent use.
// The zero Table knows no library.
type Table struct {
	index     *index.Index
	libraries *library.Libraries
	stated    settings.Settings
	inert     sync.Map // by the callee's key
}

// Analyzer yields a package's *Table.
var Analyzer = &analysis.Analyzer{
	Name:     "rtamutations",
	Doc:      "work out what the libraries that a package imports can change",
	Requires: []*analysis.Analyzer{index.Analyzer, settings.Analyzer},
	Run: func(pass *analysis.Pass) (any, error) {
		return New(pass.ResultOf[index.Analyzer].(*index.Index), settings.Of(pass).Effects), nil
	},
	RunDespiteErrors: true,
	ResultType:       reflect.TypeFor[*Table](),
}

// New returns the table for some libraries, and for the effects that a project states. It reads nothing until it is asked.
func New(x *index.Index, stated []settings.Effect) *Table {
	return &Table{index: x, libraries: library.New(x, roleOf), stated: settings.Settings{Effects: stated}}
}

// WithDirectives returns a table that also knows the effects which some packages state on their own functions. The settings come first.
func (t *Table) WithDirectives(packages []*ir.Package) *Table {
	effects := slices.Clone(t.stated.Effects)
	for _, pkg := range packages {
		for _, s := range pkg.Stated {
			if isEffect(s.Word) {
				effects = append(effects, settings.Effect{Pattern: s.Key, Writes: s.Word == "writes"})
			}
		}
	}
	return &Table{index: t.index, libraries: t.libraries, stated: settings.Settings{Effects: effects}}
}

// isEffect reports whether a directive's word states anything. With any other, the function is judged by its code.
func isEffect(word string) bool { return word == "reads" || word == "writes" }

// Digest changes whenever a verdict could, within one build of the program.
func (t *Table) Digest() string {
	if t.index == nil {
		return ""
	}
	return fmt.Sprintf("%x %v", t.index.Key(), t.stated.Effects)
}

// Judge returns what a call is known to change.
func (t *Table) Judge(call external.Call) external.Verdict {
	if v, stated := t.Stated(call.Package, call.Type, call.Name); stated {
		return v
	}
	fn := funcOf(call)
	if r := rowFor(fn); r != nil {
		return r.judge(t, call)
	}
	switch {
	case isHarmless(fn):
		return external.Verdict{}
	case t.isLibrary(fn.Package):
		return t.judgeLibrary(call)
	case fn.Type != "" && !ir.IsStandard(fn.Package):
		return t.judgeOwnInterface(call)
	}
	return unverified(call)
}

// Inert reports whether every call of a function gets the zero verdict, whatever its arguments.
func (t *Table) Inert(callee *ir.Callee) bool {
	inert, ok := t.inert.Load(callee.Key)
	if !ok {
		inert = t.isInert(library.Func{Package: callee.Package, Type: callee.Type, Name: callee.Name})
		t.inert.Store(callee.Key, inert)
	}
	return inert.(bool)
}

func (t *Table) isInert(fn library.Func) bool {
	if effect, stated := t.stated.EffectOf(fn.Package, fn.Type, fn.Name); stated {
		return !effect.Writes
	}
	if rowFor(fn) != nil {
		return false
	}
	return isHarmless(fn) || t.isLibrary(fn.Package) && isInertSummary(fn, t.libraries.Summary(fn))
}

// Stated returns the verdict that the project's settings give a function, if they name it.
func (t *Table) Stated(pkg, typ, name string) (v external.Verdict, stated bool) {
	effect, stated := t.stated.EffectOf(pkg, typ, name)
	if effect.Writes {
		v = statedToWrite(library.Func{Package: pkg, Type: typ, Name: name})
	}
	return v, stated
}

func statedToWrite(fn library.Func) external.Verdict {
	return removing(external.Changes("calls "+display(fn)+", which is stated to write"), nameOf(fn.Name))
}

// isLibrary reports whether a package is judged by its source. The system calls are judged by rows, wherever they are declared.
func (t *Table) isLibrary(path string) bool {
	return t.libraries != nil && t.libraries.Has(path) && !wordlist.Has(systemCalls, path)
}
