package mcp_test

import (
	"bufio"
	"strings"
	"syscall"
	"testing"

	"github.com/rtakit/rta/internal/expect"
)

const manual = "../../../docs/agents.md"

// manualBlock returns the first of the manual's code blocks that holds the text.
func manualBlock(t *testing.T, text string) string {
	for i, part := range strings.Split(expect.File(t, manual), "```") {
		if _, body, _ := strings.Cut(part, "\n"); i%2 == 1 && strings.Contains(body, text) {
			return body
		}
	}
	t.Fatalf("the manual has no block with %s", text)
	return ""
}

func TestTheManualsCommands(t *testing.T) {
	w := newWorld(t)
	for _, c := range [][2]string{
		{"rta grant allow", "revoked kv.rename on old"}, {"rta lock add", "unlocked claude"}, {"rta agent log", "lock rm"}, {"rta kv set", "hunter2"},
	} {
		result := w.Wait(w.Program("/bin/sh", "-ec", manualBlock(t, c[0])))
		equal(t, result.Stderr, "")
		expect.Contains(t, result.Stdout, c[1])
	}
}

func TestTheManualsHTTPServer(t *testing.T) {
	w := newWorld(t)
	setUp, serve, _ := strings.Cut(manualBlock(t, "--token-file"), "rta mcp serve")
	server := w.Program("/bin/sh", "-ec", setUp+"exec rta mcp serve"+strings.Replace(serve, ":8750", ":0", 1))
	stderr, _ := server.StderrPipe()
	expect.NoError(t, server.Start())
	said, _ := bufio.NewReader(stderr).ReadString('\n')
	expect.Contains(t, said, "http://127.0.0.1:", "/mcp")
	expect.NoError(t, server.Process.Signal(syscall.SIGTERM))
	_ = server.Wait()
	equal(t, server.ProcessState.ExitCode(), 143)
}
