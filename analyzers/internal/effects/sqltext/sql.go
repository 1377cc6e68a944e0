package sqltext

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
)

const (
	sqlRowWrites = "INSERT UPDATE DELETE MERGE UPSERT REPLACE"
	sqlWrites    = sqlRowWrites + " CREATE ALTER DROP TRUNCATE RENAME GRANT REVOKE COMMENT REASSIGN VACUUM REINDEX CLUSTER REFRESH OPTIMIZE REPAIR IMPORT KILL PURGE NOTIFY"
	// sqlOpaque statements run code that their text does not show.
	sqlOpaque = "CALL DO EXEC EXECUTE"
	// sqlEffects are functions that change the server from within a SELECT.
	sqlEffects = "PG_TERMINATE_BACKEND PG_CANCEL_BACKEND PG_RELOAD_CONF PG_STAT_RESET PG_DROP_REPLICATION_SLOT PG_PROMOTE SETVAL NEXTVAL"
)

// Read judges the statements of a text, and reports whether the verb of one is unknown.
func Read(text string) (v external.Verdict, unread bool) {
	for _, words := range sqlStatements(text) {
		words = unwrapSQL(words)
		if len(words) == 0 {
			continue
		}
		unread = unread || hasHole(words[0])
		v = worse(v, judgeStatement(words))
	}
	return v, unread
}

// unwrapSQL returns the statement that runs: none for a plain EXPLAIN, and its subject for EXPLAIN ANALYZE.
func unwrapSQL(words []string) []string {
	for len(words) > 0 && words[0] == "(" {
		words = words[1:]
	}
	if len(words) == 0 || words[0] != "EXPLAIN" {
		return words
	}
	subject := slices.IndexFunc(words, func(w string) bool { return matches(sqlWrites+" SELECT WITH", w) })
	analyze := slices.Index(words, "ANALYZE")
	if analyze < 0 || subject < analyze || matches("FALSE OFF 0", words[analyze+1]) {
		return nil
	}
	return words[subject:]
}

func judgeStatement(words []string) external.Verdict {
	has := func(patterns string) bool {
		return slices.ContainsFunc(words[1:], func(w string) bool { return matches(patterns, w) })
	}
	switch verb := words[0]; {
	case matches("CREATE DROP", verb) && wordAt(words, 1, "TEMP TEMPORARY"):
		return external.Verdict{} // gone with the session
	case matches(sqlWrites, verb),
		verb == "LOAD" && wordAt(words, 1, "DATA XML"),
		verb == "SET" && wordAt(words, 1, "GLOBAL PERSIST PERSIST_ONLY PASSWORD"),
		verb == "COPY" && has("FROM") && !has("TO"):
		return external.Changes("runs a SQL " + verb)
	case matches(sqlOpaque, verb):
		return external.MayChange("runs a SQL " + verb)
	case verb == "SELECT" || verb == "WITH":
		return judgeQuery(words)
	}
	return external.Verdict{}
}

// judgeQuery finds a write inside a query: a WITH clause or what follows it, INTO, or a function with an effect.
func judgeQuery(words []string) (v external.Verdict) {
	for i := 1; i < len(words); i++ {
		switch word := words[i]; {
		case words[0] == "WITH" && wordAt(words, i-1, "( )") && opensRowWrite(words[i:]):
			return external.Changes("runs a SQL " + word)
		case word == "INTO" && i+1 < len(words) && !wordAt(words, i+1, "@* :* TEMP TEMPORARY STRICT") && !wordAt(words, i-1, "AS ."):
			return external.Changes("runs a SQL SELECT INTO")
		case matches(sqlEffects, word) && wordAt(words, i+1, "("):
			v = external.Changes("calls the SQL function " + word)
		}
	}
	return v
}

// opensRowWrite tells a statement from a function or column of the same name, such as replace(a, b, c).
func opensRowWrite(words []string) bool {
	if words[0] == "UPDATE" {
		return slices.Contains(words, "SET")
	}
	return matches(sqlRowWrites, words[0]) && wordAt(words, 1, "INTO FROM OR") && (words[0] == "DELETE") == (words[1] == "FROM")
}

func wordAt(words []string, i int, patterns string) bool {
	return i < len(words) && matches(patterns, words[i])
}
