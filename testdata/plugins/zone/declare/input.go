package declare

import "github.com/rtakit/rta/sdk/plugin"

// Input is a field in the making.
type Input struct{ plugin.Field }

// Of starts an input.
func Of(t plugin.FieldType, name, help string) *Input {
	return &Input{plugin.Field{Name: name, Type: t, Help: help}}
}

// Arg starts a required positional string.
func Arg(name, help string) *Input {
	in := Of(plugin.String, name, help)
	in.Required, in.Positional = true, true
	return in
}

// Number starts a bounded input, typed after its default.
func Number[N int | float64](name, help string, def, least, most N) *Input {
	in := Of(plugin.Int, name, help)
	if _, ok := any(def).(float64); ok {
		in.Type = plugin.Float
	}
	in.Default, in.Min, in.Max = def, least, most
	return in
}

// Or sets the default.
func (in *Input) Or(v any) *Input {
	in.Default = v
	return in
}

// OneOf sets the options.
func (in *Input) OneOf(options ...string) *Input {
	in.Options = options
	return in
}

// Setting makes the input the operator's, filled from the config file or, for a secret, the environment.
func (in *Input) Setting() *Input {
	in.Local = true
	switch in.Type {
	case plugin.Secret, plugin.SecretSlice:
		in.EnvFallback = true
	default:
		in.Config = in.Name
	}
	return in
}
