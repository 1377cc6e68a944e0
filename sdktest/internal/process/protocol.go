// Package process runs handlers in a second copy of the test binary, which is
// started the way the host starts a plugin. The copy runs the same test up to
// the same call of Check, and there serves its parent in place of checking.
package process

import (
	"encoding/gob"
	"sync"
	"time"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/sdktest/internal/guard"
)

// siteVariable tells the copy where to stop and serve.
const siteVariable = "RTA_SDKTEST_SITE"

// The copy's ends of the pipes, which follow its standard streams.
const (
	callsFD = iota + 3
	repliesFD
)

// Call asks for one run of a handler or, with no ID, only for what is still running.
type Call struct {
	ID      string
	Surface plugin.Surface
	DryRun  bool
	// Inputs holds coerced values. The copy adds the defaults, which may be
	// paths that it computed from its own HOME.
	Inputs map[string]any
	// CancelAfter, unless 0, is when the handler's context is cancelled.
	CancelAfter time.Duration
	// MaxMemory, unless 0, is the size of the heap in bytes at which the copy gives up.
	MaxMemory uint64
}

// Reply is how a call ended. At most one of its first three fields is set.
type Reply struct {
	// View is not yet masked. It is a *view.Error when the handler failed.
	View view.View
	// Refusal says why the handler could not be started.
	Refusal string
	// Panic holds the value and the stack.
	Panic string
	// Running describes the goroutines and timers that handlers have left at work.
	Running []string
}

// Setting is the world that handlers see.
type Setting struct {
	Env []string
	Dir string
	// Policy is what they may do, unless Unguarded says why nothing holds them to it.
	Policy    guard.Policy
	Unguarded string
	// Timers asks to look for those of [time.AfterFunc], which makes every allocation slow.
	Timers bool
}

var registerViews = sync.OnceFunc(func() {
	for _, v := range []view.View{view.Text{}, view.KeyValue{}, view.Table{}, view.Tree{}, view.Sections{}, &view.Error{}} {
		gob.Register(v)
	}
})
