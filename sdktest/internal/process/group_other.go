//go:build !unix

package process

import (
	"os"
	"os/exec"
)

// No host runs here, and os/exec refuses to pass the pipes. These let a plugin's other tests compile.

func leadGroup(*exec.Cmd) {}

func killGroup(leader *os.Process) { _ = leader.Kill() }

func closeOnExec(int) {}
