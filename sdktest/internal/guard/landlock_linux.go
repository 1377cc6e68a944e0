//go:build amd64 || arm64

package guard

import (
	"os"
	"runtime"
	"slices"
	"unsafe"

	"golang.org/x/sys/unix"
)

// go-landlock is not used here because it brings in cgo, and with it the system's
// slower linker, to every test that imports the suite.

const (
	fileRights = unix.LANDLOCK_ACCESS_FS_WRITE_FILE | unix.LANDLOCK_ACCESS_FS_TRUNCATE
	dirRights  = fileRights | unix.LANDLOCK_ACCESS_FS_REMOVE_DIR | unix.LANDLOCK_ACCESS_FS_REMOVE_FILE | unix.LANDLOCK_ACCESS_FS_REFER |
		unix.LANDLOCK_ACCESS_FS_MAKE_DIR | unix.LANDLOCK_ACCESS_FS_MAKE_REG | unix.LANDLOCK_ACCESS_FS_MAKE_SOCK |
		unix.LANDLOCK_ACCESS_FS_MAKE_FIFO | unix.LANDLOCK_ACCESS_FS_MAKE_SYM
	deviceRights = unix.LANDLOCK_ACCESS_FS_MAKE_CHAR | unix.LANDLOCK_ACCESS_FS_MAKE_BLOCK

	// The versions of Landlock that brought all of these rights, and the confining of all threads at once.
	rightsABI, threadsABI = 3, 8
)

// ruleset is a Landlock ruleset, or the zero value where the kernel has none to offer.
type ruleset struct{ fd, abi uintptr }

// perThread is the ruleset of a kernel that can confine only the calling thread.
var perThread ruleset

func newRuleset(p Policy) (ruleset, error) {
	abi, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, 0, 0, unix.LANDLOCK_CREATE_RULESET_VERSION)
	if errno != 0 || abi < rightsABI {
		return ruleset{}, nil
	}
	attr := unix.LandlockRulesetAttr{Handled_access_fs: dirRights | deviceRights}
	fd, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, uintptr(unsafe.Pointer(&attr)), unsafe.Sizeof(attr), 0)
	if errno != 0 {
		return ruleset{}, os.NewSyscallError("landlock_create_ruleset", errno)
	}
	r := ruleset{fd, abi}
	for _, device := range devices {
		_ = r.allow(device, fileRights) // Not every system has them all.
	}
	for _, dir := range append(slices.Clip(p.Dirs), p.Coverage) {
		if err := r.allow(dir, dirRights); err != nil && !os.IsNotExist(err) {
			return ruleset{}, &os.PathError{Op: "landlock_add_rule", Path: dir, Err: err}
		}
	}
	return r, nil
}

func (r ruleset) allow(path string, rights uint64) error {
	fd, err := unix.Open(path, unix.O_PATH|unix.O_CLOEXEC, 0)
	if err != nil {
		return err
	}
	defer unix.Close(fd)
	attr := unix.LandlockPathBeneathAttr{Allowed_access: rights, Parent_fd: int32(fd)}
	if _, _, errno := unix.Syscall6(unix.SYS_LANDLOCK_ADD_RULE, r.fd, unix.LANDLOCK_RULE_PATH_BENEATH, uintptr(unsafe.Pointer(&attr)), 0, 0, 0); errno != 0 {
		return errno
	}
	return nil
}

func (r ruleset) enforce() error {
	if r.abi < threadsABI {
		perThread = r
		return nil
	}
	return r.restrict(unix.LANDLOCK_RESTRICT_SELF_TSYNC)
}

// EnterThread puts the calling goroutine, and the programs that it starts, under
// Landlock where [Enter] could not. Its thread ends with it.
func EnterThread() error {
	if perThread == (ruleset{}) {
		return nil
	}
	runtime.LockOSThread()
	return perThread.restrict(0)
}

func (r ruleset) restrict(flags uintptr) error {
	if _, _, errno := unix.Syscall(unix.SYS_LANDLOCK_RESTRICT_SELF, r.fd, flags, 0); errno != 0 {
		return os.NewSyscallError("landlock_restrict_self", errno)
	}
	return nil
}
