package main

import (
	"context"
	"crypto/rand"
	"sync"
	"sync/atomic"
	"time"
	"unsafe"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/gopls/internal/protocol"

	"github.com/rtakit/rta/analyzers/relay"
)

// pollInterval is how soon an edit to the settings or the baseline is noticed.
const pollInterval = time.Second

// salt is the analyzer whose name gopls's remembered findings hang on. Nothing
// tells what the settings were when an earlier process analyzed, so each starts anew.
var salt = withSeverity(relay.Salt(rand.Text()), protocol.SeverityHint)

// renewSalt stores one word, so an analysis that is under way sees the old analyzer or the new.
func renewSalt() {
	field := (*unsafe.Pointer)(unsafe.Pointer(fieldOf[*analysis.Analyzer](salt, "analyzer")))
	atomic.StorePointer(field, unsafe.Pointer(relay.Salt(rand.Text())))
}

// watcher has the open files analyzed again when their settings or baseline change.
type watcher struct {
	mu sync.Mutex
	// digests holds, for each file that was opened, that of what it was last analyzed with.
	digests map[protocol.DocumentURI]string
}

func (w *watcher) opened(uri protocol.DocumentURI) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if _, known := w.digests[uri]; !known {
		w.digests[uri] = relay.Digest(uri.DirPath())
	}
}

func (w *watcher) poll(ctx context.Context, touch func(context.Context, []protocol.DocumentURI)) {
	for range time.Tick(pollInterval) {
		if stale := w.stale(); len(stale) > 0 {
			renewSalt()
			touch(ctx, stale)
		}
	}
}

func (w *watcher) stale() (uris []protocol.DocumentURI) {
	w.mu.Lock()
	defer w.mu.Unlock()
	byDir := map[string]string{}
	for uri, then := range w.digests {
		dir := uri.DirPath()
		if byDir[dir] == "" {
			byDir[dir] = relay.Digest(dir)
		}
		if byDir[dir] != then {
			w.digests[uri], uris = byDir[dir], append(uris, uri)
		}
	}
	return uris
}
