//go:build amd64 || arm64

package guard

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/sys/unix"
)

// locator returns the path that a call acts on, without links. It is "" for what has no path, such as a pipe.
type locator func(*call) string

// A file is what a path leads to, and an entry is the last name in it, be that a link.
// Calls on a file or a descriptor all take it first.

func file(c *call) string { return c.resolve(unix.AT_FDCWD, c.text(0), true) }

func fileAt(c *call) string { return c.resolve(c.int(0), c.text(1), true) }

func descriptor(c *call) string { return c.resolve(c.int(0), "", false) }

func entry(path int) locator {
	return func(c *call) string { return c.resolve(unix.AT_FDCWD, c.text(path), false) }
}

func entryAt(dir, path int) locator {
	return func(c *call) string { return c.resolve(c.int(dir), c.text(path), false) }
}

// flaggedAt is fileAt, or the entry if the flags say so.
func flaggedAt(flags int) locator {
	return func(c *call) string {
		return c.resolve(c.int(0), c.text(1), c.args[flags]&unix.AT_SYMLINK_NOFOLLOW == 0)
	}
}

// maxLinks is the kernel's limit on the links in one path.
const maxLinks = 40

// resolve walks a path as the kernel would for the caller. [filepath.EvalSymlinks]
// would take /proc/self for this process, and needs the path to exist.
func (c *call) resolve(dir int, path string, followLast bool) string {
	at := "/"
	if !filepath.IsAbs(path) {
		at = c.pathOf(dir)
	}
	for links := 0; path != "" && at != ""; {
		name, rest, isDir := strings.Cut(path, "/")
		next := filepath.Join(at, name)
		target, isLink := c.readLink(next)
		switch {
		case !isLink || !isDir && !followLast || links == maxLinks:
			at, path = next, rest
			continue
		case under("/proc", next) && pathless(target):
			return ""
		case filepath.IsAbs(target):
			at = "/"
		}
		if links, path = links+1, target; isDir {
			path += "/" + rest
		}
	}
	return at
}

func (c *call) readLink(path string) (target string, isLink bool) {
	switch path {
	case "/proc/self":
		return fmt.Sprint(c.thread.process()), true
	case "/proc/thread-self":
		return fmt.Sprint(c.thread), true
	}
	target, err := os.Readlink(path)
	return target, err == nil
}

func (c *call) pathOf(fd int) string {
	link := c.thread.path("fd", fd)
	if fd == unix.AT_FDCWD {
		link = c.thread.path("cwd")
	}
	target, err := os.Readlink(link)
	if !os.IsNotExist(err) { // The kernel refuses a bad descriptor itself.
		c.fail(err)
	}
	if err != nil || pathless(target) {
		return ""
	}
	return strings.TrimSuffix(target, " (deleted)")
}

// pathless reports whether a link in /proc stands for something like "pipe:[7]".
func pathless(target string) bool {
	return !filepath.IsAbs(target) && strings.Contains(target, ":") || strings.HasPrefix(target, "/memfd:")
}
