package supervisor

import (
	"bytes"
	"os"
	"strconv"
	"syscall"

	"golang.org/x/sys/unix"
)

// Self returns the running program, even if it has been upgraded on disk.
func Self() (string, error) { return "/proc/self/exe", nil }

func ownGroup() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}

func prepareThread(confined bool) error {
	if err := prctl(unix.PR_SET_CHILD_SUBREAPER, 1); err != nil || !confined {
		return err
	}
	defer unix.Close(rulesetFD)
	// The plugin shares this thread's sandbox, and could otherwise trace it and reach the other threads.
	if err := prctl(unix.PR_SET_DUMPABLE, 0); err != nil {
		return err
	}
	if err := prctl(unix.PR_SET_NO_NEW_PRIVS, 1); err != nil {
		return err
	}
	if _, _, errno := unix.Syscall(unix.SYS_LANDLOCK_RESTRICT_SELF, rulesetFD, 0, 0); errno != 0 {
		return os.NewSyscallError("landlock_restrict_self", errno)
	}
	return nil
}

func prctl(option int, value uintptr) error {
	return os.NewSyscallError("prctl", unix.Prctl(option, value, 0, 0, 0))
}

func children() (pids []int) {
	self := strconv.Itoa(os.Getpid())
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		if pid, err := strconv.Atoi(entry.Name()); err == nil && parent(entry.Name()) == self {
			pids = append(pids, pid)
		}
	}
	return pids
}

// parent reads "pid (name) state ppid ...", where the name may hold anything.
func parent(pid string) string {
	stat, _ := os.ReadFile("/proc/" + pid + "/stat")
	if fields := bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:]); len(fields) > 1 {
		return string(fields[1])
	}
	return ""
}
