package sqltext

import (
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
)

const (
	queryVerbs = "SELECT WITH VALUES TABLE FROM SUMMARIZE"
	// quietVerbs read, or change only the session.
	quietVerbs = "SHOW HELP EXISTS USE SAVEPOINT RELEASE ROLLBACK FETCH MOVE CLOSE DEALLOCATE DISCARD LISTEN UNLISTEN UNLOCK CHECK CHECKSUM PRINT"
	rowVerbs   = "INSERT UPDATE DELETE MERGE UPSERT REPLACE"
	storeVerbs = rowVerbs + " CREATE ALTER DROP TRUNCATE RENAME GRANT REVOKE DENY COMMENT REASSIGN REFRESH IMPORT SECURITY EXCHANGE UNDROP"
	// upkeepVerbs rewrite how data is kept, and serverVerbs act on the server. A read-only transaction stops few of them.
	upkeepVerbs = "VACUUM REINDEX CLUSTER OPTIMIZE REPAIR"
	serverVerbs = "KILL PURGE NOTIFY FLUSH SHUTDOWN RESTART START STOP CHANGE INSTALL UNINSTALL BACKUP RESTORE CHECKPOINT CLONE SYSTEM RECONFIGURE"
	// opaqueVerbs run code that their text does not show.
	opaqueVerbs = "CALL DO EXEC EXECUTE"
)

func runs(words ...string) string {
	return "runs a SQL " + strings.ReplaceAll(strings.TrimSpace(strings.Join(words, " ")), external.Hole, "…")
}

func (r *reader) statement(s statement) external.Verdict {
	if r.depth++; r.depth > maxNesting {
		return external.Unverified("runs SQL that is nested too deeply to read")
	}
	defer func() { r.depth-- }()
	switch s = s.after("( BEGIN"); {
	case len(s) == 0:
		return external.Verdict{}
	case hasHole(s.word(0)):
		return r.stored(external.Verdict{Certainty: external.Unknown, What: "runs a SQL statement of unknown text", UnknownSQL: true})
	case changesServer(s):
		return external.Changes(runs(s.word(0), s.word(1)))
	case s.is(0, "ALTER") && s.is(1, "SESSION"), s.is(0, quietVerbs+" RESET PREPARE"), s.is(0, "DETACH") && !s.is(1, "TABLE VIEW DICTIONARY"):
		return external.Verdict{}
	case s.is(0, "SET") && s.is(1, "STATEMENT") && s.find("FOR") > 0: // MariaDB's settings for one statement
		return r.statement(s.from(s.find("FOR") + 1))
	case s.is(0, queryVerbs+" SET"):
		return r.query(s)
	case s.is(0, storeVerbs):
		return external.Worse(r.write(s), r.embedded(s))
	}
	return r.utility(s)
}

func changesServer(s statement) bool {
	switch s.word(0) {
	case "SET":
		return s.is(1, "GLOBAL PERSIST PERSIST_ONLY PASSWORD DEFAULT CLUSTER") || s.hasPair("SET ,", "GLOBAL @@GLOBAL @@PERSIST @@PERSIST_ONLY")
	case "RESET":
		return s.is(1, "MASTER SLAVE REPLICA BINARY PERSIST QUERY CLUSTER")
	case "COMMIT", "ROLLBACK":
		return s.is(1, "PREPARED")
	case "PREPARE":
		return s.is(1, "TRANSACTION")
	case "ALTER":
		return s.is(1, "SYSTEM INSTANCE")
	}
	return s.is(0, serverVerbs)
}

func (r *reader) utility(s statement) external.Verdict {
	switch verb := s.word(0); {
	case s.is(0, "EXPLAIN DESCRIBE DESC"):
		return r.statement(explained(s))
	case verb == "DECLARE" && s.find("CURSOR") > 0:
		return r.query(s.from(s.find("FOR") + 1))
	case verb == "COPY":
		return r.copy(s)
	case verb == "PRAGMA":
		return r.pragma(s)
	case verb == "ATTACH" && !s.is(1, "TABLE VIEW DICTIONARY"):
		return r.attach(s.from(1).after("DATABASE"))
	case verb == "VACUUM" && s.find("INTO") > 0:
		return writesFile(s.from(s.find("INTO")+1), "VACUUM INTO")
	case verb == "LOAD" && s.is(1, "DATA XML"):
		return r.stored(external.Changes(runs(verb, s.word(1))))
	case s.is(0, "ANALYZE ANALYSE") && s.find(rowVerbs+" SELECT") > 0: // MariaDB's EXPLAIN ANALYZE
		return r.statement(s.from(s.find(rowVerbs + " SELECT")))
	case s.is(0, "ANALYZE ANALYSE"):
		return r.onTables(external.MayChange(runs(verb)), s.from(1).after("VERBOSE TABLE").names())
	case s.is(0, upkeepVerbs) && !r.Private:
		return external.Changes(runs(verb))
	case s.is(0, opaqueVerbs):
		return r.stored(external.MayChange(runs(verb)))
	}
	return r.stored(external.Unverified(runs(s.word(0), "statement") + " that is not known to only read"))
}

// explained returns the statement that an EXPLAIN runs, which is none without ANALYZE.
func explained(s statement) statement {
	analyzes := false
	for i := 1; i < len(s); i++ {
		switch {
		case s.is(i, "ANALYZE ANALYSE"):
			analyzes = !s.is(i+1, "FALSE OFF 0")
		case s.is(i, queryVerbs+" "+storeVerbs+" EXECUTE DECLARE"), analyzes && i == len(s)-1 && hasHole(s.word(i)):
			if analyzes {
				return s[i:]
			}
			return nil
		}
	}
	return nil
}

func (r *reader) copy(s statement) (v external.Verdict) {
	if s.word(1) == "(" {
		v = r.statement(s[2:s.closing(1)])
	}
	switch way := s.find("FROM TO"); {
	case way < 0, s.is(1, "INTO"):
		return r.stored(external.Changes(runs("COPY")))
	case s.is(way+1, "PROGRAM"):
		return external.Changes("has the database run a program")
	case s.is(way, "FROM"):
		return r.onTables(external.Changes(runs("COPY")), s.from(1).names())
	case s.is(way+1, "STDOUT PSTDOUT"):
		return v
	default:
		return external.Worse(v, writesFile(s.from(way+1), "COPY"))
	}
}

// writesFile judges a statement that writes to the file whose name starts target.
func writesFile(target statement, how string) external.Verdict {
	switch what := "writes a file with a SQL " + how; {
	case len(target) > 0 && external.IsOwn(target[0].text):
		return external.Verdict{}
	case len(target) > 0 && target[0].place == Bare: // a bound parameter
		return external.MayChange(what)
	default:
		return external.Changes(what)
	}
}
