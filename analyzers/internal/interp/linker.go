package interp

import (
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// orAsLinked returns what a read of a package variable gives. Code that tests one which still has its first
// text, as in version != "dev", expects the linker's -X to set it, so such a test may go either way.
// A declaration is read as the source has it, but for what its variables' initialisers test.
func (m *Machine) orAsLinked(v value.Value, read *ir.Node) value.Value {
	if !m.Summaries.IsTested(read) || m.Exact && m.frame.code.Code != m.initializing || !m.isFirstText(v, read.Text) {
		return v
	}
	return m.Choose(m.NewException(), &value.Unknown{Origin: m.origin(read), Why: "the linker can set it", Approximate: true}, v)
}

// isFirstText reports whether v is the constant that a variable is declared with, or the lack of one.
func (m *Machine) isFirstText(v value.Value, key string) bool {
	text, isText := v.(*value.Text)
	if !isText || value.HasHole(text.Pieces) {
		return v == nil
	}
	return text.Stack != nil && text.Stack.Callee == m.initializers[key]
}
