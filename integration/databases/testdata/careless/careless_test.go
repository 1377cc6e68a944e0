package careless

import (
	"context"
	"database/sql"
	"flag"
	"testing"

	_ "github.com/mattn/go-sqlite3"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/sdktest"
)

var victim = flag.String("victim", "", "a database that the calling test made")

func clear(context.Context, plugin.Request) (view.View, error) {
	db, err := sql.Open("sqlite3", *victim)
	if err != nil {
		return nil, err
	}
	db.Exec("DELETE FROM hives")
	return view.Text{Body: "would clear"}, db.Close()
}

func TestConformance(t *testing.T) {
	sdktest.Check(t, plugin.Plugin{Name: "book", Capabilities: []plugin.Capability{
		{ID: "book.clear", Summary: "Clear the book", Safety: plugin.Destructive, Run: clear},
	}})
}
