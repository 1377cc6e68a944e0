package mcp_test

import (
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/internal/host/gate"
	"github.com/rtakit/rta/internal/host/hosttest"
	"github.com/rtakit/rta/internal/host/mcp/mcptest"
)

// npm returns a way to run a program installed from npm, with the node beside it or else the one on PATH.
func (w world) npm(name string) func(args ...string) hosttest.Result {
	path, err := exec.LookPath(name)
	if err != nil && os.Getenv("RTA_CI") != "1" {
		w.t.Skip(err)
	}
	expect.NoError(w.t, err)
	return func(args ...string) hosttest.Result {
		cmd := w.Program(path, args...)
		// The inspector would otherwise reach for the user's keychain.
		cmd.Env = append(slices.Clone(cmd.Env), "MCP_INSPECTOR_SECRET_STORE=memory", "PATH="+w.Bin+":"+filepath.Dir(path)+":"+os.Getenv("PATH"))
		return w.Wait(cmd)
	}
}

func TestTheInspector(t *testing.T) {
	w := newWorld(t)
	inspector := w.npm("mcp-inspector")
	config := w.WriteFile("mcp.json", manualBlock(t, `"mcpServers"`))
	inspect := func(words string) hosttest.Result {
		return inspector(append([]string{"--cli", "--config", config, "--server", "rta", "--method"}, strings.Fields(words)...)...)
	}
	listed := inspect("tools/list --strict")
	equal(t, listed.Exit, 0) // no schema has a fault that other clients trip on
	expect.Contains(t, listed.Stdout, `"ranch_count"`, `"kv_get"`, `"idempotentHint": true`)
	expect.Contains(t, inspect("tools/call --tool-name ranch_count --tool-arg limit=3 --protocol-era modern").Stdout, `limit\\\":3`)

	w.OK("kv", "set", "db", "hunter2")
	const reveal = "tools/call --tool-name kv_get --tool-arg key=db"
	expect.Contains(t, inspect(reveal).Stdout, gate.CodeGrant, `"isError": true`)
	w.OK("grant", "allow", "kv.get", "db", "--agent", "claude")
	expect.Contains(t, inspect(reveal).Stdout, "hunter2")
}

// scenarios are those of the suite that a server with only tools, and only text in their results, can meet.
var scenarios = []string{
	"server-initialize", "ping", "tools-list", "tools-call-simple-text", "tools-call-error", "server-sse-multiple-streams", "dns-rebinding-protection",
}

func TestTheConformanceSuite(t *testing.T) {
	w := newWorld(t)
	conformance := w.npm("conformance")
	w.Install("test", "./testdata/conformance")
	server := mcptest.HTTP(t, w.Home, "--as", "bot")

	// The suite cannot send a token, so a proxy adds one and changes nothing else.
	target, err := url.Parse(strings.TrimSuffix(server.URL, "/mcp"))
	expect.NoError(t, err)
	forward := httputil.NewSingleHostReverseProxy(target)
	forward.Transport = server
	proxy := httptest.NewServer(forward)
	defer proxy.Close()

	for _, scenario := range scenarios {
		expect.Contains(t, expect.File(t, manual), "`"+scenario+"`")
		result := conformance("server", "--url", proxy.URL+"/mcp", "--scenario", scenario)
		equal(t, result.Exit, 0)
		expect.Contains(t, result.Stdout, " 0 failed, 0 warnings")
		expect.Lacks(t, result.Stdout, "Passed: 0/")
	}
}
