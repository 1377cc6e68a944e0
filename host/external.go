package host

import (
	"context"
	"slices"
	"strings"

	"github.com/rtakit/rta/host/confine"
	"github.com/rtakit/rta/host/launch"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// external runs a plugin's capabilities in its process.
type external struct {
	host     *Host
	keeper   *launch.Keeper
	program  string
	declared plugin.Plugin
	// allowed returns the locations open to the plugin now, or why it may not run.
	allowed func() ([]plugin.Need, error)
}

// Confinement says whether the named plugin runs confined, and by what or why not.
func (h *Host) Confinement(name string) (confined bool, why string) {
	if !confine.Available() {
		return false, "this system has no " + confine.Mechanism
	}
	// A config that cannot be read lifts nothing.
	if settings, err := h.Config(); err == nil && !settings.Confined(name) {
		return false, "the config says confine: off"
	}
	return true, confine.Mechanism
}

func (h *Host) spec(name, program string, allowed []plugin.Need) launch.Spec {
	spec := launch.Spec{Name: name, Program: program}
	if confined, _ := h.Confinement(name); confined {
		spec.Closed = confine.Closed(h.Dirs, allowed)
	}
	return spec
}

func (h *Host) describe(ctx context.Context, name, program string) ([]byte, error) {
	return launch.Describe(ctx, h.spec(name, program, nil))
}

func (e *external) handler(c plugin.Capability) plugin.Handler {
	return func(ctx context.Context, req plugin.Request) (view.View, error) {
		allowed, err := e.allowed()
		if err != nil {
			return nil, err
		}
		spec := e.host.spec(e.declared.Name, e.program, allowed)
		v, err := e.keeper.Call(ctx, spec, c, req)
		if failure, ok := v.(*view.Error); ok && len(spec.Closed) > 0 && deniedAccess(failure) {
			return nil, failure.WithHint(strings.TrimSpace(failure.Hint + "\n" + e.wayOut(req.Surface(), allowed)))
		}
		return v, err
	}
}

// deniedAccess goes by the text of EACCES, EPERM and EXDEV, which is all that crosses the wire.
func deniedAccess(failure *view.Error) bool {
	message := strings.ToLower(failure.Message)
	return slices.ContainsFunc([]string{"permission denied", "operation not permitted", "invalid cross-device link"},
		func(errno string) bool { return strings.Contains(message, errno) })
}

func (e *external) wayOut(surface plugin.Surface, allowed []plugin.Need) string {
	name := e.declared.Name
	command := func(line string) string {
		if surface == plugin.SurfaceMCP {
			return plugin.AskOperator(line)
		}
		return "run `rta " + line + "`"
	}
	lines := []string{
		"if this is about a file: the plugin is confined, so it cannot reach credentials or rta's own files,",
		"nor create an entry directly in a directory that holds them, such as the home directory",
	}
	if closed := Unallowed(e.declared, allowed); len(closed) > 0 {
		lines = append(lines, "to open what it asks for, "+command(AllowCommand(name, closed)))
	}
	lines = append(lines, "to see what is denied, "+command("doctor")+"; `confine: off` under plugins."+name+" in the config lifts it all")
	return strings.Join(lines, "\n")
}
