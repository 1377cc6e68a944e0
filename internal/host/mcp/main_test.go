package mcp_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/internal/host/hosttest"
	"github.com/rtakit/rta/internal/host/mcp/mcptest"
)

func TestMain(m *testing.M) { hosttest.Main(m) }

type args = mcptest.Args

// world is a home with the ranch plugin trusted in it.
type world struct {
	*hosttest.Home
	t testing.TB
}

func newWorld(t *testing.T) world {
	t.Parallel()
	return withRanch(t)
}

func withRanch(t testing.TB) world {
	w := world{hosttest.New(t), t}
	w.Install("ranch", "./testdata/ranch")
	w.WriteFile(w.Work+"/trace", "")
	w.configure("")
	return w
}

// configure adds to the config, which ends inside plugins.ranch.
func (w world) configure(more string) {
	w.Configure("plugins:\n  ranch:\n    trace: " + w.Work + "/trace\n" + more)
}

// agent connects as the agent "bot".
func (w world) agent(flags ...string) *mcptest.Client {
	w.t.Helper()
	return mcptest.Stdio(w.t, w.Home, append([]string{"--as", "bot"}, flags...)...)
}

func (w world) grant(words ...string) {
	w.t.Helper()
	w.OK(append([]string{"grant", "allow", "--agent", "bot"}, words...)...)
}

// ran returns the ranch's handlers that have run, in order.
func (w world) ran() []string { return strings.Fields(expect.File(w.t, w.Work+"/trace")) }

// rows runs a command that prints a table, and returns the named cells of each row, joined by spaces.
func (w world) rows(command string, columns ...string) (rows []string) {
	w.t.Helper()
	var table struct {
		Columns []struct{ Name string }
		Rows    [][]string
	}
	expect.NoError(w.t, json.Unmarshal([]byte(w.OK(append(strings.Fields(command), "-o", "json")...)), &table))
	for _, row := range table.Rows {
		cells := map[string]string{}
		for i, column := range table.Columns {
			cells[column.Name] = row[i]
		}
		var line []string
		for _, name := range columns {
			line = append(line, cells[name])
		}
		rows = append(rows, strings.TrimSpace(strings.Join(line, " ")))
	}
	return rows
}

// pending waits for a call to be parked and returns its ID.
func (w world) pending() string {
	w.t.Helper()
	var ids []string
	hosttest.Eventually(w.t, "a parked call", func() bool { ids = w.rows("agent pending", "ID"); return len(ids) > 0 })
	return ids[0]
}

func equal[T any](t testing.TB, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
