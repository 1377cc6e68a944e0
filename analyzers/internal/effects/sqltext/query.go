package sqltext

import "github.com/rtakit/rta/analyzers/internal/effects/external"

// query finds a write inside a query: in or after a WITH clause, by INTO, or by a function.
func (r *reader) query(s statement) (v external.Verdict) {
	main, into, client := s.find(rowVerbs+" SELECT VALUES TABLE"), s.find("INTO"), s.find(`\`)
	switch {
	case s.is(0, "WITH") && main < 0 && hasHole(s.word(len(s)-1)):
		v = r.statement(s[len(s)-1:])
	case s.is(0, "WITH") && main > 0 && opensRowWrite(s[main:]):
		v = r.write(s[main:])
	case into > 0 && !s.is(into-1, "AS ."):
		v = r.selectInto(s.from(into + 1))
	case client > 0 && (client != len(s)-2 || !s.is(client+1, "G GX")): // psql's \gexec runs the result
		v = external.Unverified("runs a command of a SQL client")
	}
	return external.Worse(v, r.embedded(s))
}

func (r *reader) selectInto(target statement) external.Verdict {
	switch target = target.after("LOCAL"); {
	case target.is(0, ": STRICT"):
		return external.Verdict{}
	case target.is(0, "OUTFILE DUMPFILE"):
		return writesFile(target.from(1), "SELECT INTO")
	case target.is(0, "TEMP TEMPORARY") && !target.is(1, "."):
		r.setTemporary(target.from(1).after("TABLE"), true)
		return external.Verdict{}
	}
	return r.onTables(external.Changes(runs("SELECT INTO")), target.after("UNLOGGED TABLE").names())
}

// embedded judges the subqueries and function calls of a statement.
func (r *reader) embedded(s statement) (v external.Verdict) {
	if s.is(0, "CREATE ALTER") && s.find("AS") < 0 {
		return v // a definition calls nothing
	}
	for i := range s {
		switch {
		case s.word(i) != "(":
		case opensRowWrite(s[i+1 : s.closing(i)]):
			v = external.Worse(v, r.write(s[i+1:s.closing(i)]))
		case isCall(s, i):
			v = external.Worse(v, r.function(s[i-1].text))
		}
	}
	return v
}

// opensRowWrite tells a statement from a function or column of the same name, such as replace(a, b, c).
func opensRowWrite(s statement) bool {
	switch s.word(0) {
	case "UPDATE":
		return s.find("SET") > 0
	case "DELETE":
		return s.find("FROM") > 0 && !s.is(1, ",")
	}
	return s.is(0, rowVerbs) && s.is(1, "INTO OR IGNORE")
}

// isCall reports whether the parenthesis at open holds a function's arguments, and not the columns of a table or alias.
func isCall(s statement, open int) bool {
	if open == 0 || s[open-1].place == SingleQuoted || s[open-1].text == "" || !inWord([]rune(s[open-1].text)[0]) {
		return false
	}
	start := open - 1
	for s.word(start-1) == "." {
		start -= 2
	}
	end := s.closing(open)
	definesQuery := s.is(end+1, "AS") && s.is(end+2, "( NOT MATERIALIZED") && !s.is(start-1, "FROM JOIN")
	return !definesQuery && !s.is(open-1, keywords) && !hasHole(s[open-1].text) &&
		!s.is(start-1, "AS ) : INTO TABLE VIEW EXISTS REFERENCES")
}

const keywords = `SELECT FROM WHERE AND OR NOT IN ON AS BY JOIN USING EXISTS ANY ALL SOME VALUES VALUE OVER FILTER GROUP HAVING UNION INTERSECT EXCEPT MINUS
	CASE WHEN THEN ELSE BETWEEN LIKE ILIKE IS DISTINCT LATERAL MATERIALIZED LIMIT OFFSET TOP FIRST NEXT ROW ROWS ARRAY SET SETS CUBE ROLLUP PARTITION
	INDEX KEY CONFLICT RETURNING INTERVAL ZONE WITH TO FOR APPLY PIVOT UNPIVOT AGAINST MATCH COLUMNS OPTION OPERATOR BERNOULLI SYSTEM TABLESAMPLE
	REPEATABLE OVERLAPS PREWHERE QUALIFY EXCLUDE SETTINGS TABLE ONLY XOR DIV RLIKE ESCAPE`
