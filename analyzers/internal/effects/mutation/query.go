package mutation

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/library"
	"github.com/rtakit/rta/analyzers/internal/effects/library/outline"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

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
		if at := slices.IndexFunc(s.Params, opensWithStatement); at > 0 {
			return at
		}
		return paramNamed(s, "sql stmt statement query")
	}
	return paramNamed(s, "sql stmt statement cql")
}

// opensWithStatement reports whether a parameter is a list of a statement and then its arguments.
func opensWithStatement(p library.Param) bool {
	return !p.Text && wordlist.Has("sql*Args query*Args", p.Name)
}

func (op operation) statementAt(i int) external.Value {
	if elems := op.param(i).Elems; opensWithStatement(op.Params[i]) && len(elems()) > 0 {
		return elems()[0]
	}
	return op.param(i)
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
		v := run(op.call, op.statementAt(at))
		if strings.HasPrefix(op.call.Name, "Prep") || !op.Fails && !op.Mute && !op.reaches(isSQL, true) || op.isFluent() && !wordlist.Has("Exec* Raw", op.call.Name) {
			return external.Verdict{}, true // judged when it is run
		}
		return v, true
	}
	for _, from := range chain(op.subject()) {
		if !op.Fails && !op.Emits || !op.table.isLibrary(from.Package) || isHarmless(funcOf(from)) {
			break
		}
		built := op.table.operationOf(from)
		if at := statementParam(funcOf(from), built.Summary); at > 0 && (strings.HasPrefix(from.Name, "Prep") || !built.Fails) && !built.isFluent() && op.call.Name != "Close" {
			from.Recalls = op.call.Recalls
			return run(from, built.statementAt(at)), true
		}
	}
	return external.Verdict{}, false
}

// subject returns the receiver or, for a function, its first argument, which may be a prepared statement.
func (op operation) subject() external.Value {
	if op.call.Type == "" {
		return op.param(1)
	}
	return op.param(0)
}
