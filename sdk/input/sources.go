package input

import (
	"fmt"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
)

// Sources holds everything that may fill a call's inputs. A value is anything
// that [Value] takes; nil counts as absent.
type Sources struct {
	// Surface words the errors. On MCP, a Local input sent by the caller is dropped.
	Surface plugin.Surface
	// Caller is keyed by input name.
	Caller map[string]any
	// Profile and Config are keyed by an input's Config key.
	Profile, Config map[string]any
	// LookupEnv reads the host's environment. It may be nil.
	LookupEnv func(name string) (string, bool)
}

// EnvName returns the host's variable that fills an EnvFallback input of the capability.
func EnvName(id, input string) string {
	return strings.ToUpper(strings.ReplaceAll("RTA_"+plugin.Namespace(id)+"_"+input, "-", "_"))
}

// lookup returns an input's unchecked value, and a phrase for where it came from.
func (s Sources) lookup(c plugin.Capability, f plugin.Field) (value any, origin string) {
	if v := s.Caller[f.Name]; v != nil && s.callerMaySet(f) && !holdsPlace(f, v) {
		return v, ""
	}
	if v := s.Profile[f.Config]; v != nil && f.Config != "" {
		return v, fmt.Sprintf(" (from the profile's %q)", f.Config)
	}
	if f.EnvFallback && s.LookupEnv != nil {
		name := EnvName(c.ID, f.Name)
		if text, _ := s.LookupEnv(name); text != "" {
			return Text(text), fmt.Sprintf(" (from %s)", name)
		}
	}
	if v := s.Config[f.Config]; v != nil && f.Config != "" {
		return v, fmt.Sprintf(" (from the config's %q)", f.Config)
	}
	return f.Default, " (from its default)"
}

func (s Sources) callerMaySet(f plugin.Field) bool { return !f.Local || s.Surface != plugin.SurfaceMCP }

// holdsPlace reports whether v is the empty word that skips an optional positional.
func holdsPlace(f plugin.Field, v any) bool {
	return f.Positional && !f.Required && f.Default == nil && !f.Type.Repeatable() && v == Text("")
}
