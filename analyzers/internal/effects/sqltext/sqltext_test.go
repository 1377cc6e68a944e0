package sqltext

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
)

// spelled turns a test's notation into text: ? is a hole, and TMP the handler's own directory.
var spelled = strings.NewReplacer("?", external.Hole, "TMP", external.Scratch).Replace

const staged = "CREATE TEMP TABLE x (a int); "

var texts = map[external.Certainty][]string{
	external.Certain: {
		"delete from t", "\uFEFF  -- tidy up\r\n/* twice */ UPDATE t SET a = 1", "#tidy up\nDELETE FROM t", "SELECT 1; DROP TABLE t", "SELECT 'it''s'; TRUNCATE t",
		"BEGIN; INSERT INTO ? VALUES ($1); COMMIT", "BEGIN DELETE FROM t; END;", "BEGIN READ ONLY; COMMIT; DELETE FROM t", "DELETE FROM t; ROLLBACK",
		"BEGIN; DELETE FROM t; SAVEPOINT a; ROLLBACK TO a; COMMIT", "BEGIN READ ONLY; SELECT pg_catalog.pg_terminate_backend($1)",
		"WITH gone AS (DELETE FROM t RETURNING *) SELECT count(*) FROM gone", "WITH old AS (SELECT id FROM t) UPDATE t SET a = 1",
		"WITH d AS (SELECT 1 id) DELETE t FROM t JOIN d USING (id)", "WITH d AS (SELECT 1) MERGE INTO t USING d ON true WHEN MATCHED THEN DELETE",
		"SELECT * INTO backup FROM t", "SELECT a FROM t INTO OUTFILE '/a'", "EXPLAIN (ANALYZE, BUFFERS) DELETE FROM t", "EXPLAIN ANALYSE DELETE FROM t",
		"COPY t FROM STDIN", "COPY t TO '/a'", "COPY (DELETE FROM t RETURNING *) TO STDOUT", "COPY t TO PROGRAM 'a'", "SET GLOBAL a = 5", "SET a = 1, @@global.b = 2",
		"PRAGMA user_version = 5", "PRAGMA main.journal_mode = WAL", "STOP REPLICA", "RESET MASTER", "ROLLBACK PREPARED 'x'", "VACUUM", "SELECT lo_unlink(1)", `SELECT "setval"('a', 1)`,
		"SET STATEMENT max_statement_time = 1 FOR DELETE FROM t",
		staged + "DELETE FROM t", staged + "DROP TABLE x, t", staged + "DROP TABLE x; DELETE FROM x", staged + "DELETE FROM public.x", staged + "CREATE TABLE x (a int)",
		staged + "UPDATE x JOIN t SET t.a = 1", "CREATE TEMP TABLE x AS WITH d AS (DELETE FROM t RETURNING *) SELECT * FROM d",
	},
	external.Possible: {
		"CALL tidy()", "DO $$ BEGIN DELETE FROM t; END $$", "BEGIN; EXPLAIN ANALYZE DELETE FROM t; ROLLBACK", "SELECT purge_jobs()", "SELECT get_or_create_user(1)", "ANALYZE t",
		"SELECT 1 /* a /* b */ ; DROP TABLE t; */", `SELECT 'a\'; DELETE FROM t; -- '`, "/*!50000 DROP TABLE t */", "CREATE TEMP TABLE ? (a int); DELETE FROM ?",
	},
	external.Unknown: {"?", "SET x = 1; ?", "EXPLAIN ANALYZE ?", "WITH a AS (SELECT 1) ?", "FROBNICATE t", "LOCK TABLE t", "SELECT frob(a) FROM t", "PRAGMA frob", strings.Repeat("(", 100) + "SELECT 1"},
	external.Harmless: {
		"", "SELECT * FROM t WHERE ?", "SELECT * FROM t FOR NO KEY UPDATE", "SELECT 'a; DELETE FROM t' -- ; DROP TABLE t", `SELECT "update", $x$; DROP TABLE t$x$ FROM t`,
		"SET STATEMENT max_statement_time = 1 FOR SELECT make_set(1, 'a'), weekofyear(now())",
		"SELECT a INTO @a FROM t", "WITH r (a) AS (SELECT (replace(a, 'b', 'c')) FROM t FOR UPDATE) SELECT * FROM r", "(SELECT 1) UNION (SELECT 2)", "SELECT `delete` FROM t",
		"SELECT count(*) FILTER (WHERE a IN (1)), rank() OVER (ORDER BY a), a::numeric(3), a #>> '{b}' FROM unnest($1) u(a), (VALUES (1)) AS v(b) JOIN t USING (a)",
		"SELECT pg_size_pretty(pg_total_relation_size(oid)), pg_catalog.pg_get_userbyid(1) FROM pg_class", "EXPLAIN DELETE FROM t", "EXPLAIN (ANALYZE false) DELETE FROM t", "DESCRIBE t",
		"COPY (SELECT * FROM t) TO STDOUT", "COPY t TO 'TMP/a'", "SET statement_timeout = ?", "RESET ALL", "ALTER SESSION SET a = 1", "DECLARE c CURSOR FOR SELECT 1; FETCH c",
		"BEGIN READ ONLY; SHOW CREATE TABLE t; DELETE FROM t; ?; ROLLBACK;", "PRAGMA query_only = on", "PRAGMA table_info(?)", "PRAGMA journal_mode", "VACUUM INTO 'TMP/a'",
		"CREATE LOCAL TEMPORARY TABLE x (a int)", staged + "CREATE INDEX ON x (a)", staged + "COPY x FROM STDIN", staged + `INSERT OR IGNORE INTO "x" (a) VALUES (1); ANALYZE x; DROP TABLE x`,
	},
}

func TestJudge(t *testing.T) {
	for want, all := range texts {
		for _, text := range all {
			if got := Judge(spelled(text), Session{}); got.Certainty != want {
				t.Errorf("%q: got certainty %d (%s), want %d", text, got.Certainty, got.What, want)
			}
		}
	}
}

func TestRemovals(t *testing.T) {
	for text, want := range map[string][2]bool{
		"UPDATE t SET a = 1":              {false, false},
		"DELETE FROM t WHERE a":           {true, false},
		"DELETE FROM t ?":                 {true, false},
		"DELETE FROM t":                   {true, true},
		"DROP INDEX i":                    {true, false},
		"UPDATE t SET a = 1; DROP VIEW v": {true, true},
	} {
		if v := Judge(spelled(text), Session{}); [2]bool{v.Removes, v.NoUndo} != want {
			t.Errorf("%q: got %+v, want %v", text, v, want)
		}
	}
}

func TestSessions(t *testing.T) {
	for _, c := range []struct {
		session Session
		texts   []string // the last is judged
		want    external.Certainty
	}{
		{Session{}, []string{staged, "INSERT INTO x SELECT a FROM t"}, external.Harmless},
		{Session{}, []string{staged, "INSERT INTO t SELECT a FROM x"}, external.Certain},
		{Session{ReadOnly: true}, []string{"DELETE FROM t; ?"}, external.Harmless},
		{Session{Transaction: true}, []string{"SET TRANSACTION READ ONLY", "COMMIT; DELETE FROM t"}, external.Certain},
		{Session{Transaction: true}, []string{"SET TRANSACTION READ ONLY", "?"}, external.Harmless},
		{Session{Transaction: true}, []string{"SET TRANSACTION READ ONLY", "SET TRANSACTION READ WRITE", "DELETE FROM t"}, external.Certain},
		{Session{}, []string{"SET TRANSACTION READ ONLY", "DELETE FROM t"}, external.Certain},
		{Session{Private: true}, []string{"ATTACH ':memory:' AS a", "DROP TABLE t; VACUUM"}, external.Harmless},
		{Session{Private: true}, []string{"ATTACH '/a' AS a", "DELETE FROM a.t"}, external.Possible},
		{Session{Private: true}, []string{"VACUUM INTO '/a'"}, external.Certain},
		{Session{Dialect: Postgres}, []string{"SELECT 1 /* a /* b */ ; DROP TABLE t; */"}, external.Harmless},
		{Session{Dialect: Postgres}, []string{`SELECT 'a\'; DELETE FROM t; -- '`}, external.Certain},
		{Session{Dialect: MySQL}, []string{`SELECT 'a\'; DELETE FROM t; -- '`}, external.Harmless},
		{Session{Dialect: Standard}, []string{"SELECT a INTO #x FROM t; DELETE FROM #x"}, external.Harmless},
		{Session{Dialect: MySQL}, []string{"SELECT 1--1; DELETE FROM t"}, external.Certain},
	} {
		var got external.Verdict
		remembered := c.session.Begin(false)
		c.session.Recalls = func(key string) bool { return slices.Contains(remembered, key) }
		for _, text := range c.texts {
			got = Judge(spelled(text), c.session)
			remembered = append(remembered, got.Remember...)
		}
		if got.Certainty != c.want {
			t.Errorf("%q: got %+v, want certainty %d", c.texts, got, c.want)
		}
	}
}

func TestSources(t *testing.T) {
	for source, want := range map[string][2]bool{
		":memory:?_pragma=foreign_keys(1)":           {true, false},
		"file:a?mode=memory&cache=shared":            {true, false},
		"file:" + external.Scratch + "/a.db?b=c":     {true, false},
		external.Scratch + "/../a.db":                {false, false},
		"file:/a.db?mode=ro":                         {false, true},
		"host=a default_transaction_read_only=on":    {false, true},
		"postgres://a/b?sslmode=root&memory=:memory": {false, false},
	} {
		if got := [2]bool{IsPrivate(source), IsReadOnly(source)}; got != want {
			t.Errorf("%q: private and read-only are %v, want %v", source, got, want)
		}
	}
}

func TestHoles(t *testing.T) {
	for text, want := range map[string][]Place{
		" /* a */ ?;":                       {Whole},
		"SELECT 1 --?":                      {Bare},
		"SET a = 1; ?":                      {Bare},
		`SELECT ?, t_?, 'it''s ?', "?"`:     {Bare, Bare, SingleQuoted, DoubleQuoted},
		"SELECT `?` -- ?\n, ? /* '?' */":    {Backticked, LineComment, Bare, BlockComment},
		"DO $a$ '?' $a$":                    {DollarQuoted},
		`SELECT 'a\', ?, '\'' -- '`:         {Bare},
		"SELECT * FROM t WHERE a LIKE '%?%": {SingleQuoted},
	} {
		if got := Holes(spelled(text), AnyDialect); !slices.Equal(got, want) {
			t.Errorf("%q: got %v, want %v", text, got, want)
		}
	}
}

func FuzzText(f *testing.F) {
	for _, all := range texts {
		for _, text := range all {
			f.Add(spelled(text))
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		if v := Judge(text, Session{}); (v.Certainty == external.Harmless) != (v.What == "") {
			t.Errorf("incomplete verdict %+v", v)
		}
		if got, want := len(Holes(text, AnyDialect)), strings.Count(text, external.Hole); got != want {
			t.Errorf("%d places for %d holes", got, want)
		}
		for place, format := range map[Place]string{SingleQuoted: "'%s'", DoubleQuoted: `"%s"`, LineComment: "1 -- %s", BlockComment: "1 /*%s*/"} {
			escapes, _ := place.Escapes(AnyDialect)
			if v := Judge("SELECT "+fmt.Sprintf(format, text), Session{}); !strings.ContainsAny(text, escapes) && v.Certainty != external.Harmless {
				t.Errorf("within %s it %s", format, v.What)
			}
		}
	})
}
