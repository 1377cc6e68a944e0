package input

import (
	"fmt"
	"slices"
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
	// Profile and Config are keyed by an input's [SettingKey].
	Profile, Config map[string]any
	// LookupEnv reads the host's environment. It may be nil.
	LookupEnv func(name string) (string, bool)
	// Fetch reads the stored secret that Profile or Config names. It may be nil if they name none.
	Fetch func(name string) (string, error)
}

// EnvName returns the host's variable that fills an EnvFallback input of the capability.
func EnvName(id, input string) string {
	return strings.ToUpper(strings.ReplaceAll("RTA_"+plugin.Namespace(id)+"_"+input, "-", "_"))
}

// lookup returns an input's unchecked value, and a phrase for where it came from.
func (s Sources) lookup(c plugin.Capability, f plugin.Field) (value any, origin string) {
	if v := s.Caller[f.Name]; v != nil && s.callerMaySet(f) && !leftOut(f, v) {
		return asTyped(f, v), ""
	}
	if v, origin := s.setting(c, f); v != nil {
		return v, origin
	}
	return f.Default, " (from its default)"
}

// Settles reports whether the operator's settings have a value for any of the capability's inputs.
func (s Sources) Settles(c plugin.Capability) bool {
	return slices.ContainsFunc(c.Inputs, func(f plugin.Field) bool { v, _ := s.setting(c, f); return v != nil })
}

// setting is lookup among the profile, the environment and the config.
func (s Sources) setting(c plugin.Capability, f plugin.Field) (value any, origin string) {
	key := SettingKey(f)
	if v := s.Profile[key]; v != nil && key != "" {
		return fromSetting(f, v), fmt.Sprintf(" (from the profile's %q)", key)
	}
	if f.EnvFallback && s.LookupEnv != nil {
		name := EnvName(c.ID, f.Name)
		if text, _ := s.LookupEnv(name); text != "" {
			return Text(text), fmt.Sprintf(" (from %s)", name)
		}
	}
	if v := s.Config[key]; v != nil && key != "" {
		return fromSetting(f, v), fmt.Sprintf(" (from the config's %q)", key)
	}
	return nil, ""
}

func (s Sources) callerMaySet(f plugin.Field) bool { return !f.Local || s.Surface != plugin.SurfaceMCP }

// leftOut reports whether v stands for no value: empty text where that is not one,
// as clients send for optional inputs, or the empty word that skips an optional positional.
func leftOut(f plugin.Field, v any) bool {
	switch {
	case v != "" && v != Text(""):
		return false
	case f.Type.Repeatable():
		return v == ""
	case len(f.Options) > 0:
		return !slices.Contains(f.Options, "")
	case f.Type == plugin.String || f.Type == plugin.Text || f.Type == plugin.Secret:
		return v == Text("") && f.Positional && !f.Required && f.Default == nil
	}
	return true
}

// asTyped has text for a number or a switch read as it is on a command line. Clients often quote them.
func asTyped(f plugin.Field, v any) any {
	if text, ok := v.(string); ok && !f.Type.Repeatable() {
		return Text(text)
	}
	return v
}
