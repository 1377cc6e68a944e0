package mutation

import (
	"testing"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
)

func TestStatementsThroughCalls(t *testing.T) {
	const sql = "database/sql"
	type fields = map[string]any
	var (
		open     = func(driver, source string) external.Call { return function(sql, "Open", driver, source) }
		exec     = func(on external.Call, text string) external.Call { return method(on, sql, "Tx", "Exec", text) }
		prepare  = func(text string) external.Call { return method(nil, sql, "DB", "PrepareContext", nil, text) }
		readOnly = fields{"AccessMode": "read only"}
	)
	for name, c := range map[string]struct {
		call external.Call
		want external.Certainty
	}{
		"unknown text to Exec":     {method(nil, sql, "DB", "Exec", "?"), external.Certain},
		"unknown text to Query":    {method(nil, sql, "DB", "Query", "?"), external.Unknown},
		"query that writes":        {method(nil, sql, "Tx", "QueryRowContext", nil, "insert into t values (1) returning id"), external.Certain},
		"database in memory":       {exec(method(open("sqlite", ":memory:"), sql, "DB", "Begin"), "DROP TABLE t"), external.Harmless},
		"driver's dialect":         {exec(open("mysql", "?"), "SELECT 1 # ; DROP TABLE t"), external.Harmless},
		"read-only":                {exec(method(open("pgx", "?"), sql, "DB", "BeginTx", nil, readOnly), "?"), external.Harmless},
		"SQLite ignores read-only": {exec(method(open("sqlite", "?"), sql, "DB", "BeginTx", nil, readOnly), "DROP TABLE t"), external.Certain},
		"prepared write":           {method(prepare("DELETE FROM t"), sql, "Stmt", "Exec"), external.Certain},
		"rebound setting":          {method(method(nil, sql, "Tx", "Stmt", prepare("SET x = 1")), sql, "Stmt", "Exec"), external.Harmless},
	} {
		got := new(Table).Judge(c.call)
		if got.Certainty != c.want || got.UnknownSQL != (name == "unknown text to Exec") || len(got.Uses) != 1 || got.Uses[0].Kind != external.Statement {
			t.Errorf("%s: got %+v, want certainty %d and its statement", name, got, c.want)
		}
	}
}
