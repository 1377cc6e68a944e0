package interp

import (
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

func funcOf(code *ir.Func) *value.Func {
	return &value.Func{Origin: value.Origin{At: &code.Site}, Code: code}
}

// CallBlind calls a function whose arguments and captured variables are all like the model.
func (m *Machine) CallBlind(code *ir.Func, model *value.Unknown) value.Value {
	return m.Apply(m.blind(code, model), Unknowns(code.Params, model), code.Results, nil)
}

// blind returns a function whose captured variables are like the model.
func (m *Machine) blind(code *ir.Func, model *value.Unknown) *value.Func {
	fn := funcOf(code)
	for _, v := range Unknowns(len(code.Captures), model) {
		fn.Captures = append(fn.Captures, m.New(v))
	}
	return fn
}

// Unknowns returns count new values like the model.
func Unknowns(count int, model *value.Unknown) []value.Value {
	values := make([]value.Value, count)
	for i := range values {
		values[i] = model.Elem()
	}
	return values
}

// Isolate evaluates one call within a function, knowing nothing of that function's variables.
func (m *Machine) Isolate(code *ir.Func, call *ir.Node) {
	model := &value.Unknown{Origin: value.Origin{At: &code.Site}, Why: "it is a variable"}
	m.frame = &frame{code: funcOf(code), temps: Unknowns(code.Temps, model)}
	for _, v := range Unknowns(code.Locals, model) {
		m.frame.slots = append(m.frame.slots, m.New(v))
	}
	m.eval(call)
}
