// Package input turns what a caller and the operator gave into the checked
// values that a handler gets. The host and sdktest share it.
package input

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// The codes of the errors that [Resolve] returns.
const (
	CodeUnknown = "core.input.unknown"
	CodeInvalid = "core.input.invalid"
	CodeMissing = "core.input.missing"
)

// Resolve returns the value of every input that has one, from the first of
// these to give it: the caller, the profile, the environment, the config, the default.
func Resolve(c plugin.Capability, s Sources) (map[string]any, *view.Error) {
	if err := s.checkNames(c); err != nil {
		return nil, err
	}
	values := map[string]any{}
	for _, f := range c.AllInputs() {
		given, origin := s.lookup(c, f)
		if given == nil {
			continue
		}
		given, failure := s.fetched(f, given, origin)
		if failure != nil {
			return nil, failure
		}
		value, err := Value(f, given)
		if err != nil {
			return nil, view.Errorf(CodeInvalid, "%s%s %v", s.name(f), origin, err)
		}
		values[f.Name] = value
	}
	if missing := Missing(c, s); len(missing) > 0 {
		return nil, s.missingError(c, missing)
	}
	return values, nil
}

// CheckEncoding refuses resolved values that are not UTF-8. JSON would alter
// such bytes, and the handler would get a value that nobody checked.
func CheckEncoding(c plugin.Capability, values map[string]any) *view.Error {
	for _, f := range c.Inputs {
		if slices.ContainsFunc(Texts(values[f.Name]), func(s string) bool { return !utf8.ValidString(s) }) {
			return view.Errorf(CodeInvalid, "the input %q is not valid UTF-8", f.Name)
		}
	}
	return nil
}

// Missing returns the required inputs that no source fills. Empty text does not
// fill one: it is more often a script's unset variable than a choice.
func Missing(c plugin.Capability, s Sources) []plugin.Field {
	return slices.DeleteFunc(slices.Clone(c.Inputs), func(f plugin.Field) bool {
		given, _ := s.lookup(c, f)
		return !f.Required || given != nil && !empty(given)
	})
}

func (s Sources) checkNames(c plugin.Capability) *view.Error {
	for _, name := range slices.Sorted(maps.Keys(s.Caller)) {
		if _, declared := c.Input(name); !declared {
			return view.Errorf(CodeUnknown, "%s has no input %q", s.Surface.CapabilityName(c.ID), name).WithHint(s.offered(c))
		}
	}
	return nil
}

func (s Sources) offered(c plugin.Capability) string {
	var names []string
	for _, f := range c.AllInputs() {
		if s.callerMaySet(f) {
			names = append(names, f.Name)
		}
	}
	if len(names) == 0 {
		return "it takes none"
	}
	return "it takes " + strings.Join(names, ", ")
}

func (s Sources) missingError(c plugin.Capability, missing []plugin.Field) *view.Error {
	names := make([]string, len(missing))
	for i, f := range missing {
		names[i] = s.name(f)
	}
	err := view.Errorf(CodeMissing, "%s needs %s", s.Surface.CapabilityName(c.ID), strings.Join(names, " and "))
	if slices.ContainsFunc(missing, func(f plugin.Field) bool { return f.Local }) {
		err.Hint = s.Surface.SettingsHint(c.ID)
	}
	return err
}

// name words an input for the caller.
func (s Sources) name(f plugin.Field) string {
	switch {
	case f.Positional && s.Surface == plugin.SurfaceCLI:
		return fmt.Sprintf("<%s>", f.Name)
	case f.Local:
		return s.Surface.SettingName(f.Name)
	}
	return s.Surface.InputName(f.Name)
}
