package e2e

import (
	"context"
	"fmt"
	"os"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/internal/host/hosttest"
	"github.com/rtakit/rta/internal/pgtest"
)

// TestFromAScaffoldToAnUpgradeThatIsStopped walks a team's way with real binaries, git and PostgreSQL.
func TestFromAScaffoldToAnUpgradeThatIsStopped(t *testing.T) {
	h := authorHome(t)
	db := pgtest.Start(t)
	expect.NoError(t, os.Symlink(db.Bin+"/psql", h.Bin+"/psql"))
	source := expect.File(t, "testdata/orders/main.go.txt")

	h.OK("plugin", "new", "orders", "--rta-source", checkout(t))
	h.Work += "/rta-plugin-orders"
	h.WriteFile(h.Work+"/main.go", source)
	equal(t, "rtavet's exit", h.Wait(h.Program("sh", "-c", "rm main_test.go; go tool rtavet ./...")).Exit, 1)
	shell(t, h, "go tool rtavet baseline; go tool rtavet -strict ./...; git init -q; "+commitAll+"; git tag v1")

	// The author's baseline hides nothing from whoever installs.
	expect.Contains(t, h.OK("plugin", "install", "file://"+h.Work+"@v1", "--yes"), "spelling/flag", "orders 1.0.0")

	config := fmt.Sprintf("plugins: {orders: {port: %d}}\nprofiles:\n", db.Port)
	for profile, orders := range map[string]int{"staging": 2, "production": 7} {
		addTenant(t, db, profile, orders)
		h.OK("kv", "set", profile+"/pg", "password-of-"+profile)
		config += fmt.Sprintf("  %s: {orders: {user: %[1]s, password: {kv: %[1]s/pg}}}\n", profile)
	}
	h.Configure(config)
	equal(t, "production", h.OK("orders", "audit", "--profile", "production"), "7 orders\n")
	auditWithProgress(t, h, "staging", "2 orders")
	expect.Lacks(t, expect.File(t, h.Data+"/record/current.jsonl"), "password-of")

	h.WriteFile(h.Work+"/main.go", strings.Replace(source, "plugin.Destructive", "plugin.Read", 1))
	shell(t, h, commitAll+"; git tag v2")
	upgrade := h.Run("plugin", "install", "file://"+h.Work+"@v2")
	equal(t, "the upgrade's exit", upgrade.Exit, 3)
	expect.Contains(t, upgrade.Stdout, `the class is lowered from "destructive" to "read"`, "safety/read-mutates")
	serve(t, h).Fails("core.grant.required", "orders_purge", nil)
	auditWithProgress(t, h, "production", "7 orders")
}

// addTenant makes a role with a password and a schema of its own.
func addTenant(t *testing.T, db pgtest.Server, name string, orders int) {
	db.Query(t, fmt.Sprintf("CREATE ROLE %s LOGIN PASSWORD 'password-of-%[1]s'", name))
	db.Query(t, fmt.Sprintf("CREATE SCHEMA AUTHORIZATION %s; SET ROLE %[1]s; CREATE TABLE orders AS SELECT generate_series(1, %d)", name, orders))
}

func auditWithProgress(t *testing.T, h *hosttest.Home, profile, want string) {
	var reports atomic.Int32
	client := mcp.NewClient(&mcp.Implementation{Name: "test", Version: "1"}, &mcp.ClientOptions{
		ProgressNotificationHandler: func(context.Context, *mcp.ProgressNotificationClientRequest) { reports.Add(1) },
	})
	session, err := client.Connect(t.Context(), &mcp.CommandTransport{Command: h.Command("mcp", "serve", "--as", "bot", "--profile", profile)}, nil)
	expect.NoError(t, err)
	defer session.Close()
	result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: "orders_audit", Meta: mcp.Meta{"progressToken": 1}})
	expect.NoError(t, err)
	equal[any](t, "the answer", result.StructuredContent, map[string]any{"type": "text", "body": want})
	hosttest.Eventually(t, "each report", func() bool { return reports.Load() == 3 })
}
