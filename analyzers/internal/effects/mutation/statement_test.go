package mutation

import (
	"slices"
	"testing"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
)

func TestStatementsThroughCalls(t *testing.T) {
	const sql = "database/sql"
	var (
		open    = func(driver, source string) external.Call { return function(sql, "Open", driver, source) }
		exec    = func(on external.Call, text string) external.Call { return method(on, sql, "Tx", "Exec", text) }
		prepare = func(text string) external.Call { return method(nil, sql, "DB", "PrepareContext", nil, text) }
	)
	for name, c := range map[string]struct {
		call external.Call
		want external.Certainty
	}{
		"unknown text to Exec":  {method(nil, sql, "DB", "Exec", "?"), external.Certain},
		"unknown text to Query": {method(nil, sql, "DB", "Query", "?"), external.Unknown},
		"query that writes":     {method(nil, sql, "Tx", "QueryRowContext", nil, "insert into t values (1) returning id"), external.Certain},
		"database in memory":    {exec(method(open("sqlite", ":memory:"), sql, "DB", "Begin"), "DROP TABLE t"), external.Harmless},
		"driver's dialect":      {exec(open("mysql", "?"), "SELECT 1 # ; DROP TABLE t"), external.Harmless},
		"prepared write":        {method(prepare("DELETE FROM t"), sql, "Stmt", "Exec"), external.Certain},
		"rebound setting":       {method(method(nil, sql, "Tx", "Stmt", prepare("SET x = 1")), sql, "Stmt", "Exec"), external.Harmless},
	} {
		got := new(Table).Judge(c.call)
		if got.Certainty != c.want || got.UnknownSQL != (name == "unknown text to Exec") || len(got.Uses) != 1 || got.Uses[0].Kind != external.Statement {
			t.Errorf("%s: got %+v, want certainty %d and its statement", name, got, c.want)
		}
	}
}

func TestReadOnlyTransactions(t *testing.T) {
	begin := func(driver, mode string) external.Call {
		return method(function("database/sql", "Open", driver, "?"), "database/sql", "DB", "BeginTx", nil, map[string]any{"AccessMode": mode})
	}
	readOnly, writable := begin("pgx", "read only"), begin("pgx", "")
	for name, c := range map[string]struct {
		begun []external.Call
		want  external.Certainty
	}{
		"read-only":         {[]external.Call{readOnly, readOnly}, external.Harmless},
		"then writable":     {[]external.Call{readOnly, writable}, external.Certain},
		"after a writable":  {[]external.Call{writable, readOnly}, external.Certain},
		"ignored by SQLite": {[]external.Call{begin("sqlite", "read only")}, external.Certain},
	} {
		var got external.Verdict
		var remembered []string
		for _, call := range append(c.begun, method(nil, "database/sql", "Tx", "Exec", "DELETE FROM t")) {
			call.Recalls = func(key string) bool { return slices.Contains(remembered, key) }
			got = new(Table).Judge(call)
			remembered = append(remembered, got.Remember...)
		}
		if got.Certainty != c.want {
			t.Errorf("%s: got %+v, want certainty %d", name, got, c.want)
		}
	}
}
