package plugin

import (
	"maps"
	"time"
)

// Request is one call, its inputs already resolved and checked. An accessor
// returns the zero value for an input that is absent or of another type.
type Request struct {
	// DryRun asks for a view of what the call would do, with nothing changed.
	DryRun bool
	// Yes says that the caller confirmed the call in advance. Asking is the host's job.
	Yes bool

	values   map[string]any
	surface  Surface
	profile  string
	progress ProgressQueue
}

// NewRequest returns a request that holds the given inputs.
func NewRequest(values map[string]any, dryRun, yes bool) Request {
	return Request{DryRun: dryRun, Yes: yes}.With(values)
}

// String returns a String, Text, Path, Secret or Duration input.
func (r Request) String(name string) string {
	s, _ := asString(r.values[name])
	return s
}

// Int returns an Int input.
func (r Request) Int(name string) int {
	n, _ := asInt(r.values[name])
	return n
}

// Float returns a Float or Int input.
func (r Request) Float(name string) float64 {
	x, _ := asFloat(r.values[name])
	return x
}

// Bool returns a Bool input.
func (r Request) Bool(name string) bool {
	b, _ := asBool(r.values[name])
	return b
}

// Duration returns a Duration input.
func (r Request) Duration(name string) time.Duration {
	if d, ok := r.values[name].(time.Duration); ok {
		return d
	}
	d, _ := ParseDuration(r.String(name))
	return d
}

// StringSlice returns a copy of a list input, or a text input as a list of one.
func (r Request) StringSlice(name string) []string {
	if s := r.String(name); s != "" {
		return []string{s}
	}
	list, _ := asList(r.values[name])
	return list
}

// Values returns a copy of every input, by name.
func (r Request) Values() map[string]any { return r.With(nil).values }

// With returns a copy of r in which the given inputs are added or replaced.
func (r Request) With(values map[string]any) Request {
	merged := make(map[string]any, len(r.values)+len(values))
	maps.Copy(merged, r.values)
	maps.Copy(merged, values)
	r.values = merged
	return r
}

// Surface returns where the call came from, which decides how to word a hint.
func (r Request) Surface() Surface { return r.surface }

// WithSurface returns a copy of r that came from s.
func (r Request) WithSurface(s Surface) Request {
	r.surface = s
	return r
}

// Profile returns the name of the profile that filled the inputs, if one did.
func (r Request) Profile() string { return r.profile }

// InProfile returns a copy of r that was made under the named profile.
func (r Request) InProfile(name string) Request {
	r.profile = name
	return r
}
