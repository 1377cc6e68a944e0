// Package process runs handlers in a second copy of the test binary, which is
// started the way the host starts a plugin. The copy runs the same test up to
// the same call of Check, and there serves its parent in place of checking.
package process

import (
	"encoding/gob"
	"sync"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// siteVariable tells the copy where to stop and serve.
const siteVariable = "RTA_SDKTEST_SITE"

// The copy's ends of the pipes, which follow its standard streams.
const (
	callsFD = iota + 3
	repliesFD
)

// Call asks for one run of a handler.
type Call struct {
	ID      string
	Surface plugin.Surface
	DryRun  bool
	// Inputs holds coerced values. The copy adds the defaults, which may be
	// paths that it computed from its own HOME.
	Inputs map[string]any
}

// Reply is how a call ended. At most one field is set.
type Reply struct {
	// View is not yet masked. It is a *view.Error when the handler failed.
	View view.View
	// Refusal says why the handler could not be started.
	Refusal string
	// Panic holds the value and the stack.
	Panic string
}

// Setting is the world that handlers see.
type Setting struct {
	Env []string
	Dir string
}

var registerViews = sync.OnceFunc(func() {
	for _, v := range []view.View{view.Text{}, view.KeyValue{}, view.Table{}, view.Tree{}, view.Sections{}, &view.Error{}} {
		gob.Register(v)
	}
})
