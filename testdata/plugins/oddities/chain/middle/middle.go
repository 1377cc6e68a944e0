// Package middle declares with base, which the plugin does not import.
package middle

import (
	"context"

	"example.com/oddities/chain/base"
	"github.com/this-is-tobi/rta/pkg/plugin"
	"github.com/this-is-tobi/rta/pkg/view"
)

// Remove returns a capability that honours a dry run only if it is careful.
func Remove(id string, careful bool) plugin.Capability {
	c := plugin.Capability{ID: id, Summary: "Remove a frame", Safety: plugin.Write}
	if !careful {
		c.Description = base.About("frame")
	}
	c.Run = func(_ context.Context, req plugin.Request) (view.View, error) {
		return nil, base.Erase("frame", careful && req.DryRun)
	}
	return c
}
