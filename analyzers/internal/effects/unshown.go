package effects

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
	"github.com/rtakit/rta/analyzers/internal/program/source"
)

// EachUnshown visits the arguments of a call that no reader is shown: those that go to a program, or are searched for.
func EachUnshown(c *interp.Call, visit func(value.Value)) {
	switch callee := c.Callee; {
	case callee.Package == "os/exec":
		visit(value.Tuple(c.Args))
	case callee.Package == "strings" && callee.Type == "" && len(c.Args) > 1 && source.TakesNeedle(callee.Name):
		visit(c.Args[1])
	}
}

// EachLiteral visits the place of each piece of each text that v holds.
func EachLiteral(w *value.World, v value.Value, visit func(*ir.Site)) {
	w.Walk(v, func(v value.Value) bool {
		if text, ok := v.(*value.Text); ok {
			for _, piece := range text.Pieces {
				visit(piece.At)
			}
		}
		return true
	})
}

// Unshown records that the literals in v are for no reader.
func (r *Run) Unshown(v value.Value) {
	EachLiteral(r.World, v, func(literal *ir.Site) {
		if literal.File() != nil && !slices.Contains(r.trace.Unshown, literal) {
			r.trace.Unshown = append(r.trace.Unshown, literal)
		}
	})
}
