package mutation

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/library"
	"github.com/rtakit/rta/analyzers/internal/effects/witness"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

// operation is a call into a library, with the summary of what it calls.
type operation struct {
	table *Table
	call  external.Call
	*library.Summary
}

func (t *Table) operationOf(call external.Call) operation {
	return operation{t, call, t.libraries.Summary(funcOf(call))}
}

func (t *Table) judgeLibrary(call external.Call) external.Verdict {
	op := t.operationOf(call)
	switch {
	case op.Unread != "":
		return external.Unverified("calls " + op.display() + ", which could not be read: " + op.Unread)
	case op.Stated == "writes":
		return statedToWrite(funcOf(call))
	case isInertSummary(funcOf(call), op.Summary):
		return external.Verdict{}
	}
	name := op.name()
	v, isSQL := op.statement()
	if !isSQL {
		v = worse(v, op.remote(name))
	}
	v = worse(worse(v, op.local(name)), op.streams())
	if witness.Hedges(call.Name) && v.Certainty == external.Certain {
		v = worse(external.MayChange("calls "+op.display()+", which is named like a write"), excused(v))
	}
	return op.unlessPreviewed(op.rememberSwitch(removing(v, name)))
}

// isInertSummary reports whether a summary leaves nothing to judge.
func isInertSummary(fn library.Func, s *library.Summary) bool {
	if s.Unread != "" || isEffect(s.Stated) {
		return s.Stated == "reads"
	}
	matters := func(p library.Param) bool { return p.Writer || len(p.Switches) > 0 }
	return len(s.Primitives) == 0 && !mayActUnseen(fn, s) && statementParam(fn, s) == 0 && !slices.ContainsFunc(s.Params[1:], matters)
}

func (op operation) display() string { return display(funcOf(op.call)) }

// param returns the receiver, which is number 0, or an argument.
func (op operation) param(i int) external.Value {
	if i == 0 {
		return receiver(op.call)
	}
	return arg(op.call, i-1)
}

// paramNamed returns the number of the first string parameter that has one of these names in any case, or 0.
func paramNamed(s *library.Summary, names string) int {
	return max(0, slices.IndexFunc(s.Params, func(p library.Param) bool { return p.Text && wordlist.Has(names, strings.ToLower(p.Name)) }))
}

// builders returns the calls that built the receiver, last first, back to one that did something itself.
func (op operation) builders() []operation { return op.table.buildersOf(receiver(op.call)) }

func (t *Table) buildersOf(v external.Value) (builders []operation) {
	for _, call := range chain(v) {
		if !t.isLibrary(call.Package) || isHarmless(funcOf(call)) {
			break
		}
		builder := t.operationOf(call)
		if builder.isConstructor() || builder.reaches(isRemotePrimitive, true) && !builder.isFluent() {
			break
		}
		builders = append(builders, builder)
	}
	return builders
}

// isConstructor reports whether a call makes a client, as opposed to a request.
func (op operation) isConstructor() bool {
	return op.call.Type == "" && wordlist.Has("*Client *Clientset Interface *Conn *Connection Session DB RoundTripper", op.Result.Type)
}

// isFluent reports whether a method returns its own type, as the links of a builder do.
func (op operation) isFluent() bool { return op.call.Type != "" && op.Result.Type == op.call.Type }

// echoes reports whether the source near the operation holds the verb of its name.
func (op operation) echoes(name witness.Testimony) bool {
	return strings.EqualFold(strings.ReplaceAll(op.Command, ".", ""), op.call.Name) || slices.ContainsFunc(op.Words, func(word string) bool {
		return witness.HasVerbOf(word, name) || name.Kind == witness.Writes && witness.IsWriteWord(word)
	})
}

// streams judges the writers that the library is given, and so may write to.
func (op operation) streams() (v external.Verdict) {
	for i, p := range op.Params {
		if p.Writer && !slices.ContainsFunc(origins(op.param(i), maxSources), isDial) {
			v = worse(v, doubted(op.table.writeTo(op.param(i), op.call, nil)))
		}
	}
	return v
}
