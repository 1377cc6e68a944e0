package gate

import (
	"maps"
	"reflect"
	"strings"

	"github.com/rtakit/rta/internal/host/call"
	"github.com/rtakit/rta/internal/host/gate/roots"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// resolvePaths replaces each path that an agent may set by where it leads, so
// that the roots, the grants and the handler all see the same file.
func (g *Gate) resolvePaths(c *call.Call) error {
	for _, f := range c.Entry.Inputs {
		path, _ := c.Values[f.Name].(string)
		if f.Type != plugin.Path || f.Local || path == "" {
			continue
		}
		resolved, link, err := g.rootsOf(c).Check(path)
		if err != nil {
			return view.Refusef(CodePath, "%s %w", c.Surface.InputName(f.Name), err).WithHint(g.pathHint())
		}
		// Asked to remove a link, the handler would remove what it points to.
		if link && c.Entry.Safety == plugin.Destructive {
			return view.Refusef(CodePath, "%s is a symbolic link, which a destructive call cannot name", c.Surface.InputName(f.Name))
		}
		c.Values[f.Name] = resolved
	}
	return nil
}

func (g *Gate) rootsOf(c *call.Call) *roots.Roots {
	if c.Entry.Plugin.Builtin() {
		return g.builtinRoots
	}
	return g.roots
}

func (g *Gate) pathHint() string {
	if len(g.roots.Dirs()) == 0 {
		return "this server has no root, so it takes no path: ask the operator to start it with --root and a directory"
	}
	return "give a path inside " + strings.Join(g.roots.Dirs(), " or ")
}

// pathsUnmoved checks that no link was put in the way of a call while it was parked.
func (g *Gate) pathsUnmoved(c *call.Call) error {
	approved := maps.Clone(c.Values)
	if err := g.resolvePaths(c); err != nil {
		return err
	}
	if !reflect.DeepEqual(approved, c.Values) {
		return view.Refusef(CodePath, "a path no longer leads where it did when the call was parked")
	}
	return nil
}
