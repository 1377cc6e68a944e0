//go:build unix

package process

import (
	"os"
	"os/exec"
	"syscall"
)

// leadGroup also takes the terminal away, so that nothing can write to it or prompt on it.
func leadGroup(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true} }

func killGroup(leader *os.Process) { _ = syscall.Kill(-leader.Pid, syscall.SIGKILL) }

func closeOnExec(fd int) { syscall.CloseOnExec(fd) }
