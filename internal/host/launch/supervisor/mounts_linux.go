package supervisor

import (
	"errors"
	"os"
	"strconv"
	"syscall"
)

const (
	oPath = 0x200000

	// The covers are entries of this process in /proc, which the kernel refuses to
	// whoever may not trace it. Unlike a mode of 000, that holds for root too.
	dirCover  = "/proc/self/fdinfo"
	fileCover = "/proc/self/mem"
)

// held has the descriptors of Hold, by path.
var held = map[string]int{}

// isolate lets the system's later mounts in, and none of the supervisor's out.
func isolate() error {
	return os.NewSyscallError("mount", syscall.Mount("", "/", "", syscall.MS_REC|syscall.MS_SLAVE, ""))
}

func probe() error {
	if err := isolate(); err != nil {
		return err
	}
	return os.NewSyscallError("mount", bind(dirCover, "/dev"))
}

func (s Step) run() (err error) {
	switch s.Op {
	case Cover:
		return cover(s.Path)
	case Empty:
		return syscall.Mount("rta", s.Path, "tmpfs", syscall.MS_NOSUID|syscall.MS_NODEV, "mode=0300")
	case MakeDir:
		return syscall.Mkdir(s.Path, 0o300)
	case MakeFile:
		return syscall.Mknod(s.Path, syscall.S_IFREG, 0)
	case Hold:
		held[s.Path], err = syscall.Open(s.Path, oPath|syscall.O_CLOEXEC, 0)
		return err
	case Restore:
		return bind(byDescriptor(held[s.Path]), s.Path)
	case Bind:
		return bind(s.Source, s.Path)
	case ReadOnly:
		return readOnly(s.Path)
	case Enter:
		return enter(s.Path)
	}
	return syscall.EINVAL
}

// cover goes by descriptor, so that it covers a symbolic link and not its target.
func cover(path string) error {
	fd, err := syscall.Open(path, oPath|syscall.O_NOFOLLOW|syscall.O_CLOEXEC, 0)
	if unreachable(err) {
		return nil
	} else if err != nil {
		return err
	}
	defer syscall.Close(fd)
	var stat syscall.Stat_t
	if err := syscall.Fstat(fd, &stat); err != nil {
		return err
	}
	source := fileCover
	if stat.Mode&syscall.S_IFMT == syscall.S_IFDIR {
		source = dirCover
	}
	if err := bind(source, byDescriptor(fd)); !errors.Is(err, syscall.ENOENT) {
		return err
	}
	return nil // it was removed meanwhile, and the host sees what takes its place
}

func unreachable(err error) bool {
	return errors.Is(err, syscall.ENOENT) || errors.Is(err, syscall.ENOTDIR) || errors.Is(err, syscall.ELOOP) || errors.Is(err, syscall.EACCES)
}

func bind(source, target string) error {
	return syscall.Mount(source, target, "", syscall.MS_BIND|syscall.MS_REC, "")
}

func byDescriptor(fd int) string { return "/proc/self/fd/" + strconv.Itoa(fd) }

// readOnly repeats the mount's other flags, which a user namespace may not clear.
func readOnly(path string) error {
	var fs syscall.Statfs_t
	if err := syscall.Statfs(path, &fs); err != nil {
		return err
	}
	kept := uintptr(fs.Flags) & (syscall.MS_NOSUID | syscall.MS_NODEV | syscall.MS_NOEXEC)
	return syscall.Mount("", path, "", syscall.MS_REMOUNT|syscall.MS_BIND|syscall.MS_RDONLY|kept, "")
}

func enter(dir string) (err error) {
	for end := len(dir); end > 0; end-- {
		if end == len(dir) || dir[end] == '/' {
			if err = syscall.Chdir(dir[:end]); err == nil {
				break
			}
		}
	}
	return err
}
