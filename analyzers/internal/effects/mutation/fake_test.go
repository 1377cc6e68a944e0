package mutation

import (
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
)

// The kinds of value that a test can give. Each is unknown but for what it overrides.
type (
	text struct {
		unknown
		s string
	}
	number struct {
		unknown
		n int
	}
	list struct {
		unknown
		elems []external.Value
	}
	record struct {
		unknown
		fields map[string]external.Value
	}
	result struct {
		unknown
		of external.Call
	}
	typed struct {
		unknown
		name string
	}
	temporary struct{ unknown }
	zero      struct{ unknown }
)

func (t text) Known() bool                     { return !hasHole(t.s) }
func (t text) Text() string                    { return t.s }
func (n number) Int() (int64, bool)            { return int64(n.n), true }
func (list) Known() bool                       { return true }
func (l list) Elems() []external.Value         { return l.elems }
func (r result) Source() (external.Call, bool) { return r.of, true }
func (t typed) Dynamic() string                { return t.name }
func (temporary) Text() string                 { return external.Scratch }
func (zero) IsZero() bool                      { return true }

func (r record) Field(name string) external.Value {
	if v, ok := r.fields[name]; ok {
		return v
	}
	return zero{}
}

// valueOf turns a Go value into a fake. In text, "?" is an unknown part, and "TMP" alone a temporary path.
func valueOf(v any) external.Value {
	switch v := v.(type) {
	case string:
		if v == "TMP" {
			return temporary{}
		}
		return text{s: strings.ReplaceAll(v, "?", external.Hole)}
	case external.Value:
		return v
	case int:
		return number{n: v}
	case []any:
		return list{elems: valuesOf(v)}
	case map[string]any:
		fields := map[string]external.Value{}
		for name, member := range v {
			fields[name] = valueOf(member)
		}
		return record{fields: fields}
	case external.Call:
		return result{of: v}
	}
	return unknown{}
}

func valuesOf(all []any) (values []external.Value) {
	for _, v := range all {
		values = append(values, valueOf(v))
	}
	return values
}

func function(pkg, name string, args ...any) external.Call {
	return external.Call{Package: pkg, Name: name, Args: valuesOf(args)}
}

func method(receiver any, pkg, typ, name string, args ...any) external.Call {
	return external.Call{Package: pkg, Type: typ, Name: name, Receiver: valueOf(receiver), Args: valuesOf(args)}
}

func running(dir string, argv ...string) external.Call {
	var words []any
	for _, w := range argv {
		words = append(words, w)
	}
	return method(map[string]any{"Args": words, "Dir": dir}, "os/exec", "Cmd", "Run")
}
