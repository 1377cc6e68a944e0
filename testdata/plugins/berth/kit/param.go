package kit

import (
	"time"

	"github.com/rtakit/rta/sdk/plugin"
)

// Value lists the Go types that an input can have.
type Value interface {
	string | int | bool | time.Duration | []string
}

// Param declares an input and reads it, so that its name is written once.
type Param[T Value] struct{ field plugin.Field }

// Trait adjusts an input.
type Trait func(*plugin.Field)

// NewParam returns an input whose type follows from T.
func NewParam[T Value](name, help string, traits ...Trait) Param[T] {
	f := plugin.Field{Name: name, Help: help}
	var zero T
	switch any(zero).(type) {
	case string:
		f.Type = plugin.String
	case int:
		f.Type = plugin.Int
	case bool:
		f.Type = plugin.Bool
	case time.Duration:
		f.Type = plugin.Duration
	case []string:
		f.Type = plugin.StringSlice
	}
	for _, apply := range traits {
		apply(&f)
	}
	return Param[T]{f}
}

// Field returns the declaration.
func (p Param[T]) Field() plugin.Field { return p.field }

// Name returns the input's name.
func (p Param[T]) Name() string { return p.field.Name }

// From returns the input's value in a request.
func (p Param[T]) From(req plugin.Request) (v T) {
	switch into := any(&v).(type) {
	case *string:
		*into = req.String(p.field.Name)
	case *int:
		*into = req.Int(p.field.Name)
	case *bool:
		*into = req.Bool(p.field.Name)
	case *time.Duration:
		*into = req.Duration(p.field.Name)
	case *[]string:
		*into = req.StringSlice(p.field.Name)
	}
	return v
}

// Is returns the input as an argument of a suggested call.
func (p Param[T]) Is(v T) plugin.Arg {
	return plugin.Arg{Name: p.field.Name, Value: v, Positional: p.field.Positional}
}

// Operand makes an input required and positional.
func Operand(f *plugin.Field) { f.Required, f.Positional = true, true }

// Operator makes an input the operator's setting.
func Operator(f *plugin.Field) { f.Local, f.Config = true, f.Name }

// As overrides the type.
func As(t plugin.FieldType) Trait { return func(f *plugin.Field) { f.Type = t } }

// Default sets the default.
func Default(v any) Trait { return func(f *plugin.Field) { f.Default = v } }

// Between sets the bounds.
func Between(least, most any) Trait { return func(f *plugin.Field) { f.Min, f.Max = least, most } }

// Short sets the one-letter flag.
func Short(letter rune) Trait { return func(f *plugin.Field) { f.Short = string(letter) } }
