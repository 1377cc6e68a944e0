package confine

import "os"

// Mechanism names what confines plugins on this system.
const Mechanism = "sandbox-exec"

const sandboxExec = "/usr/bin/sandbox-exec"

// Available reports whether plugins can be confined here.
func Available() bool {
	_, err := os.Stat(sandboxExec)
	return err == nil
}

// Sandbox returns how to start the policy's program.
func (p Policy) Sandbox() (Sandbox, error) {
	return Sandbox{Argv: []string{sandboxExec, "-p", p.Profile(), p.Program}}, nil
}
