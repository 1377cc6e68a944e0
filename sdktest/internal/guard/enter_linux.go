//go:build amd64 || arm64

package guard

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"strconv"
	"unsafe"

	"golang.org/x/sys/unix"
)

// handoverFlags mark the one sendmsg that the filter lets by unseen: the one that carries its listener.
const handoverFlags = unix.MSG_NOSIGNAL | unix.MSG_CONFIRM | unix.MSG_DONTROUTE | unix.MSG_EOR

// Enter puts the calling process under its parent's guard, for good.
func Enter(p Policy) error {
	runtime.LockOSThread() // The filter takes no_new_privs from this thread to the others.
	defer runtime.UnlockOSThread()
	// As a subreaper it stays the ancestor of orphans, which lets its parent find them and read their memory.
	if err := errors.Join(unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)); err != nil {
		return os.NewSyscallError("prctl", err)
	}
	rules, err := newRuleset(p)
	if err != nil {
		return err
	}
	listener, err := install(filter(os.Getpid(), heldFiles()))
	if err != nil {
		return fmt.Errorf("the kernel refused a seccomp filter with a listener: %w", err)
	}
	defer unix.Close(listener)
	if err := unix.Sendmsg(ControlFD, []byte{0}, unix.UnixRights(listener), nil, handoverFlags); err != nil {
		return os.NewSyscallError("sendmsg", err)
	}
	startTelling()
	return rules.enforce()
}

func install(program []unix.SockFilter) (listener int, err error) {
	const flags = unix.SECCOMP_FILTER_FLAG_NEW_LISTENER | unix.SECCOMP_FILTER_FLAG_TSYNC | unix.SECCOMP_FILTER_FLAG_TSYNC_ESRCH
	header := unix.SockFprog{Len: uint16(len(program)), Filter: &program[0]}
	// From Linux 5.19 on, a signal need not interrupt a call that is being judged.
	fd, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, flags|unix.SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV, uintptr(unsafe.Pointer(&header)))
	if errno == unix.EINVAL {
		fd, _, errno = unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, flags, uintptr(unsafe.Pointer(&header)))
	}
	if errno != 0 {
		return 0, errno
	}
	return int(fd), nil
}

// heldFiles returns the descriptors of files that are already open for writing, such as a log that init opened.
func heldFiles() (held []uint32) {
	for _, name := range names("/proc/self/fd") {
		fd, _ := strconv.Atoi(name)
		var stat unix.Stat_t
		flags, err := unix.FcntlInt(uintptr(fd), unix.F_GETFL, 0)
		if err == nil && flags&unix.O_ACCMODE != unix.O_RDONLY && unix.Fstat(fd, &stat) == nil && stat.Mode&unix.S_IFMT == unix.S_IFREG {
			held = append(held, uint32(fd))
		}
	}
	return held
}
