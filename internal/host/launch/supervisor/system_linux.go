package supervisor

import (
	"errors"
	"os"
	"strconv"
	"syscall"
)

// These are missing from package syscall.
const (
	prSetChildSubreaper     = 36
	prSetNoNewPrivs         = 38
	prCapAmbient            = 47
	prCapAmbientClearAll    = 4
	capSysPtrace            = 19
	capSysAdmin             = 21
	sysLandlockRestrictSelf = 446
)

// Self returns the running program, even if it has been upgraded on disk.
func Self() (string, error) { return "/proc/self/exe", nil }

func ownGroup() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}

func prepareProcess(mode Mode) error {
	if err := prctl(prSetChildSubreaper, 1); err != nil || mode == Plain {
		return err
	}
	// The plugin could otherwise trace this process, which may do more than it.
	if err := prctl(syscall.PR_SET_DUMPABLE, 0); err != nil || mode != Covered {
		return err
	}
	return isolate()
}

func prepareThread(mode Mode) error {
	if mode == Plain {
		return nil
	}
	if err := prctl(prSetNoNewPrivs, 1); err != nil {
		return err
	}
	if mode == Covered {
		return dropCapabilities()
	}
	defer syscall.Close(rulesetFD)
	return call("landlock_restrict_self", sysLandlockRestrictSelf, rulesetFD, 0)
}

// dropCapabilities keeps the plugin from unmounting a cover, or reaching into a process that has none.
func dropCapabilities() error {
	if os.Geteuid() != 0 {
		return prctl(prCapAmbient, prCapAmbientClearAll)
	}
	return errors.Join(prctl(syscall.PR_CAPBSET_DROP, capSysAdmin), prctl(syscall.PR_CAPBSET_DROP, capSysPtrace))
}

func prctl(option, value uintptr) error { return call("prctl", syscall.SYS_PRCTL, option, value) }

func call(name string, number, first, second uintptr) error {
	if _, _, errno := syscall.Syscall6(number, first, second, 0, 0, 0, 0); errno != 0 {
		return os.NewSyscallError(name, errno)
	}
	return nil
}

func children() (pids []int) {
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		if pid, err := strconv.Atoi(entry.Name()); err == nil && isChild(pid) {
			pids = append(pids, pid)
		}
	}
	return pids
}

// isChild asks without reaping. Waiting for anyone else's process fails.
func isChild(pid int) bool {
	const byPID = 1
	_, _, errno := syscall.Syscall6(syscall.SYS_WAITID, byPID, uintptr(pid), 0, syscall.WEXITED|syscall.WNOHANG|syscall.WNOWAIT, 0, 0)
	return errno == 0
}
