package mutation

import (
	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/sqltext"
)

// judgeStatement judges SQL text that a call runs, wherever the text was found. The call gives the database and the path's memory.
func judgeStatement(call external.Call, text external.Value) external.Verdict {
	return queries(0)(external.Call{Receiver: call.Receiver, Args: []external.Value{text}, Recalls: call.Recalls})
}

// queries judges a call that runs the SQL text at this place for its rows.
func queries(textAt int) judge {
	return func(call external.Call) external.Verdict {
		v, _ := sqlOf(call, textAt)
		return v
	}
}

// execs judges a call that runs it for its effect, so that unknown text is taken to have one.
func execs(textAt int) judge {
	return func(call external.Call) external.Verdict {
		v, unread := sqlOf(call, textAt)
		if unread && v.Certainty != external.Certain {
			return external.Verdict{Certainty: external.Certain, What: "executes a SQL statement of unknown text", UnknownSQL: true}
		}
		return v
	}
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
			if matches("Prepare*", from.Name) {
				return run(last)(from)
			}
			stmt = from.Args[last] // Tx.Stmt rebinds the statement it is given
		}
		return run(0)(external.Call{})
	}
}

// sqlOf reads a call's text, unless its database lives in the process or in a temporary file.
func sqlOf(call external.Call, textAt int) (v external.Verdict, unread bool) {
	for _, from := range chain(call.Receiver) {
		if source := arg(from, 1); from.Name == "Open" && (isScratch(source) || matches(":memory: file::memory:* *mode=memory", source.Text())) {
			return external.Verdict{}, false
		}
	}
	return sqltext.Read(arg(call, textAt).Text())
}
