package pgtest

import (
	"os"
	"os/exec"
	"syscall"
)

// hideRoot is for PostgreSQL, which refuses to run as root. In a user namespace root
// goes by another number, and can still reach programs in its own home.
func hideRoot(cmd *exec.Cmd) {
	const nobody = 65534
	if os.Geteuid() == 0 {
		cmd.SysProcAttr = &syscall.SysProcAttr{
			Cloneflags:  syscall.CLONE_NEWUSER,
			UidMappings: []syscall.SysProcIDMap{{ContainerID: nobody, HostID: 0, Size: 1}},
			GidMappings: []syscall.SysProcIDMap{{ContainerID: nobody, HostID: os.Getegid(), Size: 1}},
		}
	}
}
