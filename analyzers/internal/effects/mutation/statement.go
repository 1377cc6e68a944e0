package mutation

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/sqltext"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

// judgeStatement judges SQL text that a call runs, wherever the text was found. The call gives the database and the path's memory.
func judgeStatement(call external.Call, text external.Value) external.Verdict {
	session := sessionOf(call)
	v := sqltext.Judge(textOf(text), session)
	v.UnknownSQL = false // only an Exec is taken to have an effect
	v.Uses = statementUse(text, session)
	return v
}

// judgeExec judges SQL text that a call runs for its effect, so that unknown text is taken to have one.
func judgeExec(call external.Call, text external.Value) external.Verdict {
	session := sessionOf(call)
	v := sqltext.Judge(textOf(text), session)
	if v.UnknownSQL {
		v.Certainty, v.What = external.Certain, "executes a SQL statement of unknown text"
	}
	v.Uses = statementUse(text, session)
	return v
}

// statementVerbs open the names of the types that build a write: DeleteBuilder.
const statementVerbs = "insert update upsert delete truncate"

// textOf returns a statement's text. For one that a library's builder made, that is the verb of its type and the pieces that it was given.
func textOf(text external.Value) string {
	links := chain(text)
	if text.Text() != external.Hole || len(links) == 0 || !wordlist.Has("ToSql ToSQL MustSql Build", links[0].Name) {
		return text.Text()
	}
	switch verb := nameOf(links[0].Type).Verb; {
	case wordlist.Has(statementVerbs, verb):
		return strings.ToUpper(verb) + " " + external.Hole
	case verb == "select":
		return "SELECT " + strings.Join(piecesOf(links), " ")
	}
	return text.Text()
}

func piecesOf(links []external.Call) (pieces []string) {
	for _, link := range slices.Backward(links) {
		pieces = append(pieces, slices.DeleteFunc(textsIn(arg(link, 0), 1), hasHole)...)
	}
	return pieces
}

func statementUse(text external.Value, session sqltext.Session) []external.Use {
	use := external.Use{Kind: external.Statement, Value: text}
	if session.RefusesWrites() {
		use.Detail = sqltext.ReadOnlyUse
	}
	return []external.Use{use}
}

// queries judges a call that runs the SQL text at this place for its rows, and execs one that runs it for its effect.
func queries(textAt int) judge {
	return func(call external.Call) external.Verdict { return judgeStatement(call, arg(call, textAt)) }
}

func execs(textAt int) judge {
	return func(call external.Call) external.Verdict { return judgeExec(call, arg(call, textAt)) }
}

// prepared judges a statement by the call that prepared it.
func prepared(run func(textAt int) judge) judge {
	return func(call external.Call) external.Verdict {
		stmt := call.Receiver
		for range maxSources {
			from, ok := stmt.Source()
			if !ok || len(from.Args) == 0 {
				break
			}
			last := len(from.Args) - 1
			if strings.HasPrefix(from.Name, "Prepare") {
				from.Recalls = call.Recalls
				return run(last)(from)
			}
			stmt = from.Args[last] // Tx.Stmt rebinds the statement it is given
		}
		return run(0)(external.Call{})
	}
}

// begins notes a transaction's options while they are known: a later call sees them only through a pointer that has been lent.
func begins(call external.Call) external.Verdict {
	readOnly := false
	if len(call.Args) > 1 {
		readOnly, _ = call.Args[1].Field("ReadOnly").Bool()
		readOnly = readOnly || call.Args[1].Field("AccessMode").Text() == "read only"
	}
	return external.Verdict{Remember: sessionOf(call).Begin(readOnly)}
}

// sessionOf works out a call's connection from the call that opened it.
func sessionOf(call external.Call) sqltext.Session {
	session := sqltext.Session{Transaction: call.Type == "Tx", Recalls: call.Recalls}
	if strings.Contains(call.Package, "/pgx") {
		session.Dialect = sqltext.Postgres
	}
	for _, from := range chain(call.Receiver) {
		if n := len(from.Args); n > 0 && from.Type == "" && wordlist.Has("Open MustOpen Connect* MustConnect New", from.Name) {
			source := from.Args[n-1].Text()
			session.Private, session.ReadOnly = sqltext.IsPrivate(source), sqltext.IsReadOnly(source)
			if n > 1 && session.Dialect == sqltext.AnyDialect {
				session.Dialect = sqltext.DialectOf(from.Args[n-2].Text())
			}
		}
	}
	return session
}
