package guard

import "golang.org/x/sys/unix"

const auditArch = unix.AUDIT_ARCH_X86_64

// olderJudges covers the calls that newer architectures have only in their "at" form.
var olderJudges = map[uint32]judge{
	unix.SYS_OPEN:      opens(file, 0, argument(1)),
	unix.SYS_CREAT:     changes("write", file),
	unix.SYS_UNLINK:    changes("remove", entry(0)),
	unix.SYS_RMDIR:     changes("remove", entry(0)),
	unix.SYS_RENAME:    renames(entry(0), entry(1)),
	unix.SYS_MKDIR:     makesDirectory(entry(0)),
	unix.SYS_MKNOD:     changes("create", entry(0)),
	unix.SYS_SYMLINK:   changes("create", entry(1)),
	unix.SYS_LINK:      links(file, entry(1)),
	unix.SYS_CHMOD:     changes(chmod, file),
	unix.SYS_CHOWN:     changes(chown, file),
	unix.SYS_LCHOWN:    changes(chown, entry(0)),
	unix.SYS_UTIME:     changes(chtime, file),
	unix.SYS_UTIMES:    changes(chtime, file),
	unix.SYS_FUTIMESAT: changes(chtime, fileAt),
}
