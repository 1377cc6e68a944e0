package mutation

import (
	"reflect"
	"strings"
	"testing"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
)

var sqlCases = map[external.Certainty][]string{
	external.Certain: {
		"delete from t",
		"  -- tidy up\n/* twice */ UPDATE t SET a = 1",
		"SELECT 1; DROP TABLE t",
		"BEGIN; INSERT INTO ? VALUES ($1); COMMIT",
		"WITH gone AS (DELETE FROM t RETURNING *) SELECT count(*) FROM gone",
		"WITH old AS (SELECT id FROM t) UPDATE t SET a = 1",
		"SELECT * INTO backup FROM t",
		"SELECT 'it''s'; TRUNCATE t",
		"EXPLAIN (ANALYZE, BUFFERS) DELETE FROM t",
		"COPY t FROM STDIN",
		"SET GLOBAL max_connections = 5",
		"SELECT pg_terminate_backend($1)",
		"?",
		"SET x = 1; ?",
	},
	external.Possible: {"CALL tidy()", "DO $$ BEGIN DELETE FROM t; END $$"},
	external.Harmless: {
		"",
		"SELECT * FROM t WHERE ?",
		"SELECT * FROM t FOR UPDATE",
		"SELECT 'a; DELETE FROM t' -- ; DROP TABLE t",
		`SELECT "update", $x$; DROP TABLE t$x$ FROM t`,
		`SELECT 'a\'; DELETE FROM t; --'`,
		"SELECT a INTO @a FROM t",
		"WITH r AS (SELECT (replace(a, 'b', 'c')) FROM t FOR UPDATE) SELECT * FROM r",
		"(SELECT 1) UNION (SELECT 2)",
		"EXPLAIN DELETE FROM t",
		"EXPLAIN (ANALYZE false) DELETE FROM t",
		"EXPLAIN ANALYZE ?",
		"COPY (SELECT * FROM t) TO STDOUT",
		"SET statement_timeout = ?",
		"BEGIN READ ONLY; SHOW CREATE TABLE t; ROLLBACK;",
		"CREATE TEMP TABLE scratch (a int)",
		"PRAGMA query_only = on",
	},
}

func execOf(sql string) external.Verdict {
	return new(Table).Judge(method(nil, "database/sql", "DB", "Exec", sql))
}

func TestSQL(t *testing.T) {
	for want, texts := range sqlCases {
		for _, sql := range texts {
			if got := execOf(sql); got.Certainty != want {
				t.Errorf("%q: got %+v, want certainty %d", sql, got, want)
			}
		}
	}
}

func FuzzSQL(f *testing.F) {
	for _, texts := range sqlCases {
		for _, sql := range texts {
			f.Add(sql)
		}
	}
	f.Fuzz(func(t *testing.T, sql string) {
		if plain, commented := execOf(sql), execOf("/* DROP TABLE t; */ "+sql); !reflect.DeepEqual(plain, commented) {
			t.Errorf("a comment turns %+v into %+v", plain, commented)
		}
		if got := execOf("SELECT '" + strings.ReplaceAll(sql, "'", "''") + "'"); got.Certainty != external.Harmless {
			t.Errorf("inside a string it is %+v", got)
		}
	})
}
