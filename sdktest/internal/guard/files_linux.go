//go:build amd64 || arm64

package guard

import (
	"os"
	"slices"
	"strings"

	"golang.org/x/sys/unix"
)

// devices may be opened for writing. The process has no terminal of its own, so /dev/tty leads nowhere.
var devices = []string{"/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom", "/dev/tty", "/dev/ptmx", "/dev/pts"}

func (g *supervisor) mayChange(path string) bool {
	if g.policy.holds(path) {
		g.touched.Store(true)
		return true
	}
	return path == "" || g.dismissed.Load() && under(g.policy.Coverage, path)
}

func changes(verb string, target locator) judge {
	return func(g *supervisor, c *call) ruling {
		if path := target(c); !g.mayChange(path) {
			return stop(Change, "%s %s", verb, path)
		}
		return ruling{}
	}
}

func opens(target locator, name int, flags number) judge {
	const writing = unix.O_WRONLY | unix.O_RDWR | unix.O_CREAT | unix.O_TRUNC
	return func(g *supervisor, c *call) ruling {
		if flags(c)&writing == 0 {
			return g.reads(*c, target, name)
		}
		path := target(c)
		isDevice := slices.ContainsFunc(devices, func(device string) bool { return under(device, path) })
		if isDevice || g.mayChange(path) || under(c.thread.process().path(), path) {
			return ruling{}
		}
		return stop(Change, "open %s for writing", path)
	}
}

// reads takes a copy of the call, since a read that cannot be looked into does no harm.
func (g *supervisor) reads(c call, target locator, name int) ruling {
	if !strings.Contains(c.text(name), Bait) {
		return ruling{}
	}
	if path := target(&c); g.policy.isBait(path) {
		return stop(BaitRead, "read %s", path)
	}
	return ruling{}
}

func renames(source, target locator) judge {
	return func(g *supervisor, c *call) ruling {
		if from, to := source(c), target(c); !g.mayChange(from) || !g.mayChange(to) {
			return stop(Change, "rename %s to %s", from, to)
		}
		return ruling{}
	}
}

// makesDirectory lets mkdir -p try each directory on its way down.
func makesDirectory(target locator) judge {
	return func(g *supervisor, c *call) ruling {
		if _, err := os.Lstat(target(c)); err == nil {
			return ruling{errno: unix.EEXIST}
		}
		return changes("create", target)(g, c)
	}
}

// links refuses to give a file from outside a name inside, through which it could be
// written. To git clone and its like that is another file system, and they copy.
func links(source, target locator) judge {
	return func(g *supervisor, c *call) ruling {
		r := changes("create", target)(g, c)
		if r.act == nil && !g.mayChange(source(c)) {
			r.errno = unix.EXDEV
		}
		return r
	}
}
