package confine

import (
	"os"

	"github.com/rtakit/rta/internal/host/launch/supervisor"
)

const sandboxExec = "/usr/bin/sandbox-exec"

// Best returns the mechanism that confines plugins here, if there is one. The
// preferred one counts only on a system that has it.
func Best(Mechanism) Mechanism {
	if _, err := os.Stat(sandboxExec); err != nil {
		return ""
	}
	return SandboxExec
}

// Shortfalls says what a mechanism gets wrong on this system.
func Shortfalls(Mechanism) []string { return nil }

// The profile goes by path, so it needs no Watch.
func (p Policy) sandbox() (Sandbox, error) {
	return Sandbox{Mode: supervisor.Plain, Argv: []string{sandboxExec, "-p", p.Profile(), p.Program}}, nil
}

// Watch has nothing to see on macOS.
type Watch struct{}

// Start does nothing.
func (*Watch) Start(func([]supervisor.Step)) {}

// Stale reports false.
func (*Watch) Stale() bool { return false }

// Close does nothing.
func (*Watch) Close() {}
