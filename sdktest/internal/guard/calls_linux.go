//go:build amd64 || arm64

package guard

import (
	"maps"

	"golang.org/x/sys/unix"
)

// setExtendedFlags is FS_IOC_FSSETXATTR.
const setExtendedFlags = 0x401c5820

const (
	chmod  = "change the mode of"
	chown  = "change the owner of"
	chtime = "change the times of"
	chattr = "change the attributes of"
)

// descriptorWrites are watched only on files that were open before the guard began.
var descriptorWrites = []uint32{
	unix.SYS_WRITE, unix.SYS_WRITEV, unix.SYS_PWRITE64, unix.SYS_PWRITEV, unix.SYS_PWRITEV2, unix.SYS_FTRUNCATE, unix.SYS_FALLOCATE,
}

// systemChanges act on the whole machine, or on another process, whatever their arguments.
var systemChanges = map[uint32]string{
	unix.SYS_MOUNT: "mount", unix.SYS_UMOUNT2: "umount", unix.SYS_MOVE_MOUNT: "move_mount", unix.SYS_MOUNT_SETATTR: "mount_setattr",
	unix.SYS_PIVOT_ROOT: "pivot_root", unix.SYS_CHROOT: "chroot", unix.SYS_SETNS: "setns", unix.SYS_OPEN_BY_HANDLE_AT: "open_by_handle_at",
	unix.SYS_SWAPON: "swapon", unix.SYS_SWAPOFF: "swapoff", unix.SYS_REBOOT: "reboot", unix.SYS_ACCT: "acct",
	unix.SYS_SETHOSTNAME: "sethostname", unix.SYS_SETDOMAINNAME: "setdomainname",
	unix.SYS_SETTIMEOFDAY: "settimeofday", unix.SYS_CLOCK_SETTIME: "clock_settime",
	unix.SYS_INIT_MODULE: "init_module", unix.SYS_FINIT_MODULE: "finit_module", unix.SYS_DELETE_MODULE: "delete_module",
	unix.SYS_PTRACE: "ptrace", unix.SYS_PROCESS_VM_WRITEV: "process_vm_writev", unix.SYS_MQ_UNLINK: "mq_unlink",
}

// judges holds a judge for each watched system call. The numbers are those of its arguments.
var judges = func() map[uint32]judge {
	all := map[uint32]judge{
		unix.SYS_OPENAT:    opens(fileAt, 1, argument(2)),
		unix.SYS_OPENAT2:   opens(fileAt, 1, pointedAt(2)),
		unix.SYS_TRUNCATE:  changes("truncate", file),
		unix.SYS_UNLINKAT:  changes("remove", entryAt(0, 1)),
		unix.SYS_RENAMEAT:  renames(entryAt(0, 1), entryAt(2, 3)),
		unix.SYS_RENAMEAT2: renames(entryAt(0, 1), entryAt(2, 3)),
		unix.SYS_MKDIRAT:   makesDirectory(entryAt(0, 1)),
		unix.SYS_MKNODAT:   changes("create", entryAt(0, 1)),
		unix.SYS_SYMLINKAT: changes("create", entryAt(1, 2)),
		unix.SYS_LINKAT:    links(fileAt, entryAt(2, 3)),

		unix.SYS_FCHMOD:        changes(chmod, descriptor),
		unix.SYS_FCHMODAT:      changes(chmod, fileAt),
		unix.SYS_FCHMODAT2:     changes(chmod, flaggedAt(3)),
		unix.SYS_FCHOWN:        changes(chown, descriptor),
		unix.SYS_FCHOWNAT:      changes(chown, flaggedAt(4)),
		unix.SYS_UTIMENSAT:     changes(chtime, flaggedAt(3)),
		unix.SYS_SETXATTR:      changes(chattr, file),
		unix.SYS_LSETXATTR:     changes(chattr, entry(0)),
		unix.SYS_FSETXATTR:     changes(chattr, descriptor),
		unix.SYS_SETXATTRAT:    changes(chattr, flaggedAt(2)),
		unix.SYS_REMOVEXATTR:   changes(chattr, file),
		unix.SYS_LREMOVEXATTR:  changes(chattr, entry(0)),
		unix.SYS_FREMOVEXATTR:  changes(chattr, descriptor),
		unix.SYS_REMOVEXATTRAT: changes(chattr, flaggedAt(2)),
		unix.SYS_FILE_SETATTR:  changes(chattr, flaggedAt(4)),
		unix.SYS_IOCTL:         changes(chattr, descriptor),

		unix.SYS_EXECVE:   runs(0),
		unix.SYS_EXECVEAT: runs(1),

		unix.SYS_KILL:              signals(processOrGroup, 1),
		unix.SYS_TKILL:             signals(processOrGroup, 1),
		unix.SYS_TGKILL:            signals(processOrGroup, 2),
		unix.SYS_RT_SIGQUEUEINFO:   signals(processOrGroup, 1),
		unix.SYS_RT_TGSIGQUEUEINFO: signals(processOrGroup, 2),
		unix.SYS_PIDFD_SEND_SIGNAL: signals(processOfDescriptor, 1),
		unix.SYS_SETPRIORITY:       renices,

		unix.SYS_BIND:     binds,
		unix.SYS_CONNECT:  connects(1, 2),
		unix.SYS_SENDTO:   connects(4, 5),
		unix.SYS_SENDMSG:  sends(func(*call) uint64 { return 1 }),
		unix.SYS_SENDMMSG: sends(func(c *call) uint64 { return c.args[2] }),

		// A ring works without system calls. Its users fall back on them when the kernel seems to lack it.
		unix.SYS_IO_URING_SETUP: func(*supervisor, *call) ruling { return ruling{errno: unix.ENOSYS} },
	}
	for _, number := range descriptorWrites {
		all[number] = changes("write", descriptor)
	}
	for number, name := range systemChanges {
		all[number] = func(*supervisor, *call) ruling { return stop(Change, "call %s", name) }
	}
	maps.Copy(all, olderJudges)
	return all
}()
