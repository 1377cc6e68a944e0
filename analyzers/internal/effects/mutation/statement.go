package mutation

import (
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/sqltext"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

// judgeStatement judges SQL text that a call runs, wherever the text was found. The call gives the database and the path's memory.
func judgeStatement(call external.Call, text external.Value) external.Verdict {
	session := sessionOf(call)
	v := sqltext.Judge(text.Text(), session)
	v.UnknownSQL = false // only an Exec is taken to have an effect
	v.Uses = statementUse(text, session)
	return v
}

// judgeExec judges SQL text that a call runs for its effect, so that unknown text is taken to have one.
func judgeExec(call external.Call, text external.Value) external.Verdict {
	session := sessionOf(call)
	v := sqltext.Judge(text.Text(), session)
	if v.UnknownSQL {
		v.Certainty, v.What = external.Certain, "executes a SQL statement of unknown text"
	}
	v.Uses = statementUse(text, session)
	return v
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

// sessionOf works out a call's connection from the calls that opened it and began its transaction.
func sessionOf(call external.Call) sqltext.Session {
	session := sqltext.Session{Transaction: call.Type == "Tx", Recalls: call.Recalls}
	if strings.Contains(call.Package, "/pgx") {
		session.Dialect = sqltext.Postgres
	}
	askedReadOnly := false
	for _, from := range chain(call.Receiver) {
		switch last := arg(from, max(len(from.Args)-1, 0)); {
		case wordlist.Has("BeginTx*", from.Name):
			readOnly, _ := last.Field("ReadOnly").Bool()
			askedReadOnly = readOnly || last.Field("AccessMode").Text() == "read only"
		case from.Type == "" && wordlist.Has("Open MustOpen Connect* MustConnect New", from.Name):
			session.Private, session.ReadOnly = sqltext.IsPrivate(last.Text()), sqltext.IsReadOnly(last.Text())
			if len(from.Args) > 1 && session.Dialect == sqltext.AnyDialect {
				session.Dialect = sqltext.DialectOf(from.Args[len(from.Args)-2].Text())
			}
		}
	}
	// SQLite has no read-only transactions.
	session.ReadOnly = session.ReadOnly || askedReadOnly && session.Dialect != sqltext.SQLite
	return session
}
