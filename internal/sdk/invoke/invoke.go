// Package invoke runs a handler the one way that plugins and the host's built-ins share.
package invoke

import (
	"context"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// CodePanic is the code of a call whose handler panicked.
const CodePanic = "plugin.panic"

// Run calls the capability's handler and turns a panic into an error that names it.
func Run(ctx context.Context, c plugin.Capability, req plugin.Request) (v view.View, failure *view.Error) {
	defer func() {
		if cause := recover(); cause != nil {
			hint := "this is a bug in the " + plugin.Namespace(c.ID) + " plugin; its other capabilities still work"
			failure = view.Errorf(CodePanic, "%s panicked: %v", c.ID, cause).WithHint(hint)
		}
	}()
	return view.Result(c.Run(ctx, req))
}
