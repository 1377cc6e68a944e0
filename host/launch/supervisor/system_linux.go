package supervisor

import (
	"os"
	"strconv"
	"syscall"
)

// These are missing from package syscall.
const (
	prSetChildSubreaper     = 36
	prSetNoNewPrivs         = 38
	sysLandlockRestrictSelf = 446
)

// Self returns the running program, even if it has been upgraded on disk.
func Self() (string, error) { return "/proc/self/exe", nil }

func ownGroup() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}

func prepareThread(confined bool) error {
	if err := prctl(prSetChildSubreaper, 1); err != nil || !confined {
		return err
	}
	defer syscall.Close(rulesetFD)
	// The plugin shares this thread's sandbox, and could otherwise trace it and reach the other threads.
	if err := prctl(syscall.PR_SET_DUMPABLE, 0); err != nil {
		return err
	}
	if err := prctl(prSetNoNewPrivs, 1); err != nil {
		return err
	}
	return call("landlock_restrict_self", sysLandlockRestrictSelf, rulesetFD, 0)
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
