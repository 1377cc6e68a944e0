package mcp_test

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/internal/host/gate"
	"github.com/rtakit/rta/internal/host/hosttest"
	"github.com/rtakit/rta/internal/host/mcp/mcptest"
)

// firstFormat returns a home with the stores that the first release wrote, its grants issued just now.
func firstFormat(t *testing.T) world {
	t.Parallel()
	w := world{hosttest.New(t), t}
	expect.NoError(t, os.CopyFS(w.Data, os.DirFS("testdata/v1/data")))
	expect.NoError(t, os.CopyFS(w.Config, os.DirFS("testdata/v1/config")))
	expect.NoError(t, os.Chmod(w.Data, 0o700))
	expect.NoError(t, os.Chmod(w.Config+"/kv.key", 0o600))
	const layout = "2006-01-02T15:04"
	now := time.Now().UTC()
	renew := strings.NewReplacer("2027-01-04T18:29", now.Format(layout), "2027-01-04T19:29", now.Add(time.Hour).Format(layout))
	w.WriteFile(w.Data+"/grants.json", renew.Replace(expect.File(t, w.Data+"/grants.json")))
	w.WriteProgram("rta-plugin-ranch", "#!/bin/sh\nexec ranch\n")
	expect.NoError(t, os.Symlink(hosttest.Build(t, "./testdata/ranch"), w.Bin+"/ranch"))
	return w
}

func TestWhatTheFirstReleaseStoredStillOpens(t *testing.T) {
	w := firstFormat(t)
	w.OK("doctor")
	equal(t, w.rows("plugin list", "Status", "Allowed"), []string{"trusted ssh (~/.ssh)"})
	equal(t, w.rows("grant list", "Agent", "Target", "Uses left"), []string{"Claude kv.get 1 of 2", "Claude kv.set any"})
	equal(t, w.rows("agent log", "Event"), []string{"plugin trust", "plugin allow", "grant allow", "grant allow", "lock add", "ran"})
	expect.Lacks(t, w.OK("lock", "add", "claude", "--dry-run"), "warning")

	mcptest.Stdio(t, w.Home, "--as", "codex").Fails(gate.CodeLocked, "kv_list", nil)
	claude := mcptest.Stdio(t, w.Home, "--as", "Claude")
	equal(t, claude.OK("ranch_say", args{"text": "moo"}).Body, "moo")
	equal(t, claude.OK("kv_get", args{"key": "prod/db"}).Body, "hunter2")
	claude.Fails(gate.CodeGrant, "kv_get", args{"key": "prod/db"})
	claude.OK("kv_set", args{"key": "new", "value": "v"})
	w.OK("grant", "revoke", "kv.set")
	claude.Fails(gate.CodeGrant, "kv_set", args{"key": "new", "value": "v"})
}
