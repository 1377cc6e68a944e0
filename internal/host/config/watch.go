package config

import (
	"io/fs"
	"os"
	"sync"
	"time"

	"github.com/rtakit/rta/internal/host/dirs"
)

// settling is how long a file that has changed must stay as it is. An editor empties it before it writes.
const settling = 100 * time.Millisecond

// Watch returns a [Load] that reads the file again only when it has changed. A
// running server must not go on using a host that the operator has corrected.
func Watch(d dirs.Dirs) func() (*Config, error) { return (&watcher{dirs: d}).current }

type watcher struct {
	dirs dirs.Dirs

	mu     sync.Mutex
	seen   fs.FileInfo // nil if there was no file
	config *Config
	err    error
}

func (w *watcher) current() (*Config, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	now, loaded := w.stat(), w.config != nil || w.err != nil
	if loaded && unchanged(w.seen, now) {
		return w.config, w.err
	}
	for tries := 0; loaded && tries < 10 && !unchanged(w.seen, now); tries++ {
		time.Sleep(settling)
		w.seen, now = now, w.stat()
	}
	w.seen = now
	w.config, w.err = Load(w.dirs)
	return w.config, w.err
}

func (w *watcher) stat() fs.FileInfo {
	info, _ := os.Stat(w.dirs.ConfigFile) // Load says what is wrong
	return info
}

func unchanged(before, now fs.FileInfo) bool {
	if before == nil || now == nil {
		return before == now
	}
	// A pipe can be read only once.
	return !before.Mode().IsRegular() && !before.IsDir() ||
		os.SameFile(before, now) && before.Size() == now.Size() && before.ModTime().Equal(now.ModTime()) && before.Mode() == now.Mode()
}
