package sqltext

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

// write judges a statement that changes rows or the schema by its own verb.
func (r *reader) write(s statement) external.Verdict {
	v := external.Changes(runs(s.word(0)))
	v.NoUndo = s.is(0, "TRUNCATE") || s.is(0, "DROP") && !s.is(1, "INDEX") ||
		s.is(0, "DELETE") && s.find("WHERE USING JOIN LIMIT") < 0 && !slices.ContainsFunc(s, func(t token) bool { return hasHole(t.text) })
	v.Removes = s.is(0, "DELETE DROP TRUNCATE") || s.is(0, "ALTER") && s.hasPair("DROP", "COLUMN PARTITION")
	switch kind := s.from(1).after("OR REPLACE LOCAL PRIVATE"); {
	case s.is(0, "CREATE DROP") && kind.is(0, "TEMP TEMPORARY VOLATILE"):
		r.setTemporary(kind.from(1).after("RECURSIVE TABLE VIEW SEQUENCE IF NOT EXISTS"), s.is(0, "CREATE"))
		return external.Verdict{}
	case s.is(0, "CREATE") && kind.is(0, "GLOBAL"): // Oracle keeps its definition
		r.setTemporary(kind.after("GLOBAL TEMP TEMPORARY TABLE IF NOT EXISTS"), true)
		return r.stored(v.Doubted())
	}
	tables := targets(s)
	v = r.onTables(v, tables)
	if s.is(0, "DROP") {
		for _, name := range tables {
			r.temporary[name] = false
		}
	}
	return v
}

// targets returns the tables that a statement writes, or nil if it may write others too.
func targets(s statement) []string {
	rest := s.from(1)
	switch s.word(0) {
	case "INSERT", "REPLACE", "UPSERT", "MERGE":
		return rest.after("OR IGNORE REPLACE ABORT FAIL ROLLBACK LOW_PRIORITY HIGH_PRIORITY DELAYED INTO").names()
	case "UPDATE":
		if set := s.find("SET"); set > 0 && s[:set].find("JOIN ,") < 0 {
			return rest.after("OR IGNORE REPLACE ABORT FAIL ROLLBACK LOW_PRIORITY ONLY").names()
		}
	case "DELETE":
		return rest.after("LOW_PRIORITY QUICK IGNORE FROM ONLY").names()
	case "TRUNCATE":
		return rest.after("TABLE ONLY").names()
	case "CREATE", "DROP", "ALTER":
		if on := s.find("ON"); s.is(0, "CREATE") && on > 0 && rest.after("UNIQUE").is(0, "INDEX") {
			return s.from(on + 1).after("ONLY").names()
		}
		if rest.after("VIRTUAL").is(0, "TABLE VIEW SEQUENCE") {
			names := rest.after("VIRTUAL").from(1).after("IF NOT EXISTS ONLY").names()
			// A lasting table can take the name of a temporary one.
			if !s.is(0, "CREATE") || namedTemporary(names[0]) {
				return names
			}
		}
	}
	return nil
}

// onTables returns what is left of a change to these tables, of which the temporary ones are gone with the session.
func (r *reader) onTables(v external.Verdict, tables []string) external.Verdict {
	switch {
	case len(tables) == 0, slices.ContainsFunc(tables, func(name string) bool { return !r.isTemporary(name) }):
		return r.stored(v)
	case slices.ContainsFunc(tables, func(name string) bool { return strings.HasPrefix(name, external.Hole) }):
		return r.stored(v.Doubted()) // two unknown names need not be the same
	}
	return external.Verdict{}
}

func namedTemporary(name string) bool {
	return wordlist.Has("#* @* PG_TEMP.*", name)
}

func (r *reader) isTemporary(name string) bool {
	if name, qualified := strings.CutPrefix(name, "TEMP."); qualified {
		return r.Dialect == SQLite || r.temporary[name] || r.recalls(temporaryKey+name)
	}
	if temporary, seen := r.temporary[name]; seen {
		return temporary
	}
	return namedTemporary(name) || r.recalls(temporaryKey+name)
}

// setTemporary records whether the table whose name starts s is a temporary one from here on.
func (r *reader) setTemporary(s statement, temporary bool) {
	name, _ := s.name()
	if r.temporary[name] = temporary; temporary {
		r.remember = append(r.remember, temporaryKey+name)
	}
}
