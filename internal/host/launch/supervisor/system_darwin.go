package supervisor

import (
	"os"
	"syscall"
)

// Self returns the running program.
func Self() (string, error) { return os.Executable() }

func ownGroup() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

// The sandbox is part of the command line here.
func prepareProcess(Mode) error { return nil }
func prepareThread(Mode) error  { return nil }

func probe() error      { return syscall.ENOTSUP }
func (Step) run() error { return syscall.ENOTSUP }

// Orphans go to launchd, so one that left the plugin's group is out of reach.
func children() []int { return nil }
