package stdlib

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// Prints returns Stdout or Stderr if an external call writes to that, and otherwise nil.
func Prints(c *interp.Call) *value.LabelKind {
	callee := c.Callee
	switch {
	case callee == nil:
	case impliedStream(callee) == Stdout, impliedStream(callee) == Stderr:
		return impliedStream(callee)
	case len(c.Args) > 0 && startsWithAny(callee.Name, "Write", "Fprint", "Print", "Encode", "Copy"):
		for _, stream := range []*value.LabelKind{Stdout, Stderr} {
			if IsStream(c.World, c.Args[0], stream) {
				return stream
			}
		}
	}
	return nil
}

// ReadsStdin reports whether an external call reads the standard input.
func ReadsStdin(c *interp.Call) bool {
	callee := c.Callee
	switch {
	case callee == nil:
		return false
	case impliedStream(callee) == Stdin:
		return true
	}
	return startsWithAny(callee.Name, "Read", "Scan", "Fscan", "Decode", "Copy", "WriteTo", "Post", "Put", "NewRequest") &&
		slices.ContainsFunc(c.Args, func(arg value.Value) bool { return IsStream(c.World, arg, Stdin) })
}

// IsStream reports whether v is a standard stream, or a reader or writer made around one.
func IsStream(w *value.World, v value.Value, stream *value.LabelKind) bool {
	found := false
	w.Each(v, func(v value.Value) {
		switch v := v.(type) {
		case *value.Interface:
			found = found || IsStream(w, v.Value, stream)
		case *value.Unknown:
			wraps := v.Source != nil && len(v.Source.Args) > 0 && startsWithAny(v.Source.Callee.Name, "New", "LimitReader")
			found = found || value.Find(v.Labels, stream) != nil || wraps && IsStream(w, v.Source.Args[0], stream)
		}
	})
	return found
}

// UsesStream reports whether a function uses a standard stream without being handed it.
func UsesStream(callee *ir.Callee) bool { return impliedStream(callee) != nil }

func impliedStream(callee *ir.Callee) *value.LabelKind {
	switch {
	case callee.Package == "fmt" && startsWithAny(callee.Name, "Print"):
		return Stdout
	case callee.Package == "fmt" && startsWithAny(callee.Name, "Scan"), callee.Key == "golang.org/x/term.ReadPassword":
		return Stdin
	case callee.Package == "builtin",
		callee.Package == "log" && callee.Type == "" && startsWithAny(callee.Name, "Print"),
		callee.Package == "log/slog" && callee.Type == "" && startsWithAny(callee.Name, "Info", "Warn"):
		return Stderr
	}
	return nil
}
