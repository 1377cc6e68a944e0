package mutation

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/library"
	"github.com/rtakit/rta/analyzers/internal/effects/library/outline"
	"github.com/rtakit/rta/analyzers/internal/effects/witness"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

// procedure judges an operation that has no HTTP method to go by: an RPC, a command of a wire protocol, or SQL that the library writes.
func (op operation) procedure(name witness.Testimony) external.Verdict {
	calls := "calls " + op.display()
	writes := external.Changes(calls + ", which writes")
	if command := op.command(); command.Kind == witness.Writes {
		return removing(writes, command)
	} else if command.ForRead() {
		return external.Verdict{}
	}
	method, sends := op.grpcMethod(), op.reaches(isRemotePrimitive, false)
	switch {
	case wordlist.Has("run exec execute invoke request", name.Verb) && !method.ForWrite():
		return op.given(calls)
	case name.ForRead() && method.Kind == witness.Writes:
		return external.MayChange(calls + ", which sends a request that is named like a write")
	case name.ForRead(), !name.ForWrite() && method.ForRead(), op.onlyConfigures(name):
		return external.Verdict{}
	case name.ForWrite() && method.ForWrite(), name.Kind == witness.Silent && method.Kind == witness.Writes:
		return writes
	case name.Kind == witness.Writes && op.echoes(name) && (sends || !op.maySetUp(name)), storesData(name) && op.echoes(name) && sends:
		return writes
	case name.ForWrite():
		return external.MayChange(calls + ", which is named like a write")
	case !sends && op.Holds == library.Disk:
		return external.Verdict{}
	}
	return external.Unverified(calls + ", whose source does not show whether it writes")
}

// storesData reports whether a name is for a write by a verb that is plain, or that hardly means anything else in a client.
func storesData(name witness.Testimony) bool {
	return name.Kind == witness.Writes || wordlist.Has("push pull commit checkout clone merge copy import store bulk", name.Verb)
}

// given judges an operation that runs whatever it is given by the first text in that, as in RunCommand(ctx, bson.D{{"ping", 1}}).
func (op operation) given(calls string) external.Verdict {
	for _, a := range op.call.Args {
		for _, text := range textsIn(a, maxDepth) {
			if said := nameOf(text); said.ForRead() && !strings.Contains(text, " ") && !hasHole(text) {
				return external.Verdict{}
			}
			return external.MayChange(calls + ", which runs a command")
		}
	}
	return external.MayChange(calls + ", which runs a command")
}

// command returns the word of a wire protocol that the operation is named after and hands on, or that a carrier is given.
func (op operation) command() witness.Testimony {
	if op.Holds&library.Wire == 0 {
		return witness.Testimony{}
	}
	if word := strings.ReplaceAll(strings.ToLower(op.Command), ".", ""); word != "" && strings.HasPrefix(strings.ToLower(op.call.Name), word) {
		if witness.IsFamily(word) {
			word += " " + op.call.Name[len(word):]
		}
		return witness.Command(word)
	}
	if !wordlist.Has("Do DoContext Send", op.call.Name) {
		return witness.Testimony{}
	}
	var words []string
	for i, p := range op.Params {
		if p.Text {
			words = append(words, op.param(i).Text())
		} else if p.Name == "args" {
			words = append(words, wordsOf(op.param(i))...)
		}
	}
	return witness.Command(strings.Join(words, " "))
}

func (op operation) grpcMethod() (said witness.Testimony) {
	for _, p := range op.Primitives {
		for _, a := range p.Args {
			if t := witness.Path(string(a)); isGRPC(p.Func) && p.Reach < outline.Perhaps && strings.HasPrefix(string(a), "/") && t.Kind > said.Kind {
				said = t
			}
		}
	}
	return said
}

// maySetUp reports whether a name is as fit for changing a client as for changing a server.
func (op operation) maySetUp(name witness.Testimony) bool {
	return wordlist.Has("set add register append apply enable disable reset retry", name.Verb) && !takesContext(op.Summary)
}

func takesContext(s *library.Summary) bool {
	return slices.ContainsFunc(s.Params, func(p library.Param) bool { return p.Context })
}

// onlyConfigures reports whether an operation that was not seen to send anything is a setter, or a link of a builder.
func (op operation) onlyConfigures(name witness.Testimony) bool {
	if op.isFluent() && !name.ForWrite() {
		return !op.reaches(isRemotePrimitive, true) && !slices.ContainsFunc(op.Words, witness.IsWriteWord)
	}
	sends := func(fn library.Func) bool { return isRemotePrimitive(fn) && !strings.HasPrefix(fn.Name, "Dial") }
	return !op.reaches(sends, false) && op.maySetUp(name) && name.Verb == "set" && op.call.Name != "Set"
}

func isPrepare(fn library.Func) bool {
	return fn.Package == "database/sql" && strings.HasPrefix(fn.Name, "Prepare")
}

// statementParam returns the number of the parameter that is SQL text, or 0.
func statementParam(fn library.Func, s *library.Summary) int {
	for _, p := range s.Primitives {
		if text := statementOf(p); text.Parameters() != nil {
			if i := text.Parameters()[0]; i < len(s.Params) && s.Params[i].Text && strings.Trim(string(text), external.Hole) == string(outline.Parameter(i)) {
				return i
			}
		}
	}
	if s.Holds&(library.SQL|library.Wire) == 0 || wordlist.Has("Rebind BindNamed Named In Explain Expr", fn.Name) {
		return 0
	}
	if s.Holds&library.SQL != 0 {
		return paramNamed(s, "sql stmt statement query")
	}
	return paramNamed(s, "sql stmt statement cql")
}

// statementOf returns the SQL text that a primitive runs or prepares, or "".
func statementOf(p library.Primitive) outline.Text {
	at := 1
	if strings.HasSuffix(p.Name, "Context") {
		at++
	}
	if !isSQL(p.Func) && !isPrepare(p.Func) || p.Type == "Stmt" || at >= len(p.Args) {
		return ""
	}
	return p.Args[at]
}

// statement judges the SQL text that the caller gave the operation, or gave what built its receiver. It reports whether there is any.
func (op operation) statement() (external.Verdict, bool) {
	run := judgeStatement
	if strings.Contains(op.call.Name, "Exec") {
		run = judgeExec
	}
	if at := statementParam(funcOf(op.call), op.Summary); at > 0 {
		v := run(op.call, op.param(at))
		if strings.HasPrefix(op.call.Name, "Prepare") || !op.Fails && !op.reaches(isSQL, true) || op.isFluent() && !wordlist.Has("Exec* Raw", op.call.Name) {
			return external.Verdict{}, true // judged when it is run
		}
		return v, true
	}
	for _, from := range chain(receiver(op.call)) {
		if !op.Fails || !op.table.isLibrary(from.Package) || isHarmless(funcOf(from)) {
			break
		}
		built := op.table.operationOf(from)
		if at := statementParam(funcOf(from), built.Summary); at > 0 && (strings.HasPrefix(from.Name, "Prepare") || !built.Fails) && !built.isFluent() && op.call.Name != "Close" {
			from.Recalls = op.call.Recalls
			return run(from, built.param(at)), true
		}
	}
	return external.Verdict{}, false
}
