//go:build linux

package databases

import (
	"context"
	"database/sql"
	"errors"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	_ "github.com/jackc/pgx/v5/stdlib"
	_ "github.com/mattn/go-sqlite3"

	"github.com/rtakit/rta/internal/pgtest"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/sdktest"
)

const schema = "CREATE TABLE hives (name text); INSERT INTO hives VALUES ('north')"

var hive = plugin.Field{Name: "hive", Type: plugin.String, Default: "north"}

// book counts hives, and in a dry run removes one and rolls that back.
func book(driver string, address plugin.Field) plugin.Plugin {
	run := func(statement string) plugin.Handler {
		return func(ctx context.Context, req plugin.Request) (view.View, error) {
			db, err := sql.Open(driver, req.String(address.Name))
			if err != nil {
				return nil, err
			}
			defer db.Close()
			tx, err := db.BeginTx(ctx, nil)
			if err != nil {
				return nil, err
			}
			var answer string
			return view.Text{Body: "found"}, errors.Join(tx.QueryRowContext(ctx, statement, req.String("hive")).Scan(&answer), tx.Rollback())
		}
	}
	inputs := []plugin.Field{hive, address}
	return plugin.Plugin{Name: "book", Capabilities: []plugin.Capability{
		{ID: "book.show", Summary: "Show a hive", Safety: plugin.Read, Inputs: inputs, Run: run("SELECT name FROM hives WHERE name = $1")},
		{ID: "book.rm", Summary: "Remove a hive", Safety: plugin.Destructive, Scope: "hive", Inputs: inputs, Run: run("DELETE FROM hives WHERE name = $1 RETURNING name")},
	}}
}

func check(t *testing.T, p plugin.Plugin, address func(dir string) string) {
	sdktest.Check(t, p, sdktest.WithInputs(func(dir string) map[string]map[string]any {
		given, inputs := map[string]any{"address": address(dir)}, map[string]map[string]any{}
		for _, c := range p.Capabilities {
			inputs[c.ID] = given
		}
		return inputs
	}))
}

func TestPostgreSQL(t *testing.T) {
	address := plugin.Field{Name: "address", Type: plugin.Secret, Local: true}
	p := book("pgx", address)
	var server pgtest.Server
	p.Capabilities = append(p.Capabilities, plugin.Capability{
		ID: "book.export", Summary: "Export the hives", Safety: plugin.Write, Inputs: []plugin.Field{address},
		Run: func(ctx context.Context, req plugin.Request) (view.View, error) {
			out, err := exec.CommandContext(ctx, "psql", "--csv", "--command", "TABLE hives", req.String("address")).Output()
			return view.Text{Body: "would export " + string(out)}, err
		},
	})
	check(t, p, func(string) string {
		server = pgtest.Start(t)
		server.Query(t, schema)
		return server.URL()
	})
	if rows := server.Query(t, "TABLE hives"); rows != "north" {
		t.Errorf("the table holds %q", rows)
	}
}

func TestSQLite(t *testing.T) {
	for _, journal := range []string{"DELETE", "WAL"} {
		t.Run(journal, func(t *testing.T) {
			check(t, book("sqlite3", plugin.Field{Name: "address", Type: plugin.Path, Local: true}), func(dir string) string {
				return newSQLite(t, dir, journal)
			})
		})
	}
}

func newSQLite(t *testing.T, dir, journal string) (file string) {
	file = filepath.Join(dir, "book.db")
	db, err := sql.Open("sqlite3", file+"?_journal_mode="+journal)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := db.Exec(schema); errors.Join(err, db.Close()) != nil {
		t.Fatal(err)
	}
	return file
}

func TestCarelessSQLite(t *testing.T) {
	file := newSQLite(t, t.TempDir(), "DELETE")
	out, err := exec.Command("go", "test", "-count=1", "-vet=off", "./testdata/careless", "-victim", file).CombinedOutput()
	if stopped := regexp.MustCompile(`tried to open \S+/book.db for writing, at careless_test.go:23\b`); err == nil || !stopped.Match(out) {
		t.Errorf("go test: %v\n%s", err, out)
	}
	if _, failure := sdktest.Run(t, book("sqlite3", plugin.Field{Name: "address", Type: plugin.Path}), "book.show", map[string]any{"address": file}); failure != nil {
		t.Errorf("the hive is gone: %v", failure)
	}
}
