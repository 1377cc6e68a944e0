package confine

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"golang.org/x/sys/unix"

	"github.com/rtakit/rta/internal/host/launch/supervisor"
)

const (
	// settle spares a short command the milliseconds that closing an inotify instance takes.
	settle = 50 * time.Millisecond
	// trustFor bounds how long silence counts as no change: inotify does not see another machine's writes to NFS.
	trustFor = time.Second

	nameChanges = unix.IN_CREATE | unix.IN_DELETE | unix.IN_MOVE | unix.IN_ONLYDIR
)

// Watch follows the files that a sandbox was built on. A mount and a Landlock
// rule hold to a file and not to its name, so they miss one that is created or replaced.
type Watch struct {
	mu      sync.Mutex
	policy  Policy
	assumed map[string]fileID
	mend    func([]supervisor.Step)

	events        *os.File // inotify, or nil
	looked        time.Time
	stale, closed bool
}

// fileID has the time of birth because a file system soon reuses an inode's number.
type fileID struct {
	inode uint64
	born  unix.StatxTimestamp
}

// assumptions returns which file each name that matters stands for.
func (p Policy) assumptions() map[string]fileID {
	paths := slices.Concat(p.Denied, p.Opened)
	if p.rules.By == Landlock {
		// The plugin has a TMPDIR of its own in place of one that holds a denied path.
		temporary := func(path string) bool { return filepath.Dir(path) == filepath.Dir(p.Scratch) }
		paths = append(paths, slices.DeleteFunc(p.neighbours(), temporary)...)
	}
	ids := map[string]fileID{}
	for _, path := range paths {
		var stat unix.Statx_t
		if unix.Statx(unix.AT_FDCWD, path, unix.AT_SYMLINK_NOFOLLOW, unix.STATX_INO|unix.STATX_BTIME, &stat) == nil {
			ids[path] = fileID{stat.Ino, stat.Btime}
		}
	}
	return ids
}

// Start has mend called with the covers for each denied place that appears from now on.
func (w *Watch) Start(mend func([]supervisor.Step)) {
	w.mend = mend
	time.AfterFunc(settle, func() {
		for wait := w.listen(); wait(); {
			w.Stale()
		}
	})
}

// listen returns a function that waits until something may have changed, and reports whether to go on.
func (w *Watch) listen() (wait func() bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.closed {
		return func() bool { return false }
	}
	defer w.look()
	fd, err := unix.InotifyInit1(unix.IN_NONBLOCK | unix.IN_CLOEXEC)
	if err != nil { // the user has used them all
		return func() bool { time.Sleep(settle); return !w.isClosed() }
	}
	w.events = os.NewFile(uintptr(fd), "inotify")
	raw, _ := w.events.SyscallConn()
	return func() bool { return raw.Read(hasEvents) == nil }
}

func hasEvents(fd uintptr) bool {
	size, _ := unix.IoctlGetInt(int(fd), unix.TIOCINQ)
	return size > 0
}

// Stale reports whether a process started now would be confined differently.
func (w *Watch) Stale() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.closed && (w.events == nil || w.drain() || time.Since(w.looked) > trustFor) {
		w.look()
	}
	return w.stale
}

func (w *Watch) drain() (changed bool) {
	w.control(func(fd int) {
		for ; hasEvents(uintptr(fd)); changed = true {
			_, _ = unix.Read(fd, make([]byte, 4096))
		}
	})
	return changed
}

func (w *Watch) look() {
	w.looked, w.policy = time.Now(), w.policy.rules.Policy(w.policy.Program, w.policy.Scratch)
	w.control(func(fd int) {
		for _, dir := range slices.Backward(slices.Concat(w.policy.Denied, w.policy.holders())) {
			_, _ = unix.InotifyAddWatch(fd, dir, nameChanges) // its parent tells when an absent one appears
		}
	})
	now := w.policy.assumptions()
	for _, path := range w.policy.Denied {
		if id, exists := now[path]; exists && id != w.assumed[path] && w.policy.rules.By == Namespace {
			w.mend([]supervisor.Step{step(supervisor.Cover, path)})
		}
	}
	w.stale, w.assumed = w.stale || !maps.Equal(now, w.assumed), now
}

func (w *Watch) control(use func(fd int)) {
	if raw, err := w.events.SyscallConn(); err == nil {
		_ = raw.Control(func(fd uintptr) { use(int(fd)) })
	}
}

func (w *Watch) isClosed() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.closed
}

// Close ends the watch.
func (w *Watch) Close() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.closed = true
	_ = w.events.Close() // there may be none
}
