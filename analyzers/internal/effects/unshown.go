package effects

import (
	"slices"
	"strings"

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
		switch v := v.(type) {
		case *value.Text:
			for _, piece := range v.Pieces {
				visit(piece.At)
			}
		case value.Int:
			// A byte keeps the place of the text that it came from.
			visit(v.At)
		case *value.Unknown:
			if v.Spelled != nil {
				EachLiteral(w, v.Spelled, visit)
			}
		}
		return true
	})
}

// Unshown records that the literals in v are for no reader.
func (r *Run) Unshown(v value.Value) { r.addLiterals(&r.trace.Unshown, v) }

// filed records that the literals in v go to a database, a file or a child's input.
func (r *Run) filed(v value.Value) { r.addLiterals(&r.trace.Filed, v) }

// shown records the literals of the texts in v that might spell a flag or a command line.
func (r *Run) shown(v value.Value) {
	r.Walk(v, func(v value.Value) bool {
		if text, ok := v.(*value.Text); ok && slices.ContainsFunc(text.Pieces, maySpell) {
			r.addLiterals(&r.trace.Shown, text)
		}
		return true
	})
}

func maySpell(p value.Piece) bool {
	return strings.Contains(p.Text, "-") || strings.Contains(p.Text, "rta ")
}

func (r *Run) addLiterals(list *[]*ir.Site, v value.Value) {
	EachLiteral(r.World, v, func(literal *ir.Site) {
		if literal.File() != nil && !slices.Contains(*list, literal) {
			*list = append(*list, literal)
		}
	})
}

// watchFiled hears of an external call, which may write to a file or to a child.
func (r *Run) watchFiled(c *interp.Call) {
	switch name := c.Callee.Name; {
	case name == "WriteFile":
		r.filed(value.Tuple(c.Args))
	case c.Callee.Package == "os/exec" && c.Callee.Type == "Cmd":
		r.madeFrom(c.Field(c.Deref(c.Args[0], c.At), "Stdin"), isBuilder, func(v value.Value) bool { r.filed(v); return false })
	case len(c.Args) > 1 && (strings.HasPrefix(name, "Write") || strings.HasPrefix(name, "Fprint")) && r.madeFrom(c.Args[0], isBuilder, isFileOrPipe):
		r.filed(value.Tuple(c.Args[1:]))
	}
}

func isFileOrPipe(v value.Value) bool {
	u, ok := v.(*value.Unknown)
	return ok && u.Source != nil && slices.Contains([]string{"os.Create", "os.CreateTemp", "os.OpenFile", "os.Root.Create", "os.Root.OpenFile", "os/exec.Cmd.StdinPipe"}, u.Source.Callee.Key)
}
