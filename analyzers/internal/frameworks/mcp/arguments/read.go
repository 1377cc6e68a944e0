package arguments

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects"
	"github.com/rtakit/rta/analyzers/internal/frameworks/mcp/schema"
	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// argument is one that the handler asks for by name.
type argument struct {
	Parameter
	declared bool
	// box is its value in the map, which is nil if it is absent, and content what that holds.
	box, content *value.Unknown
	// plain is the content as a number or a boolean, which no agent can make into code.
	plain *value.Unknown
	reads []effects.Read
	// refused is the first type that it is taken for and cannot have. matched says that it is also taken for one that it can.
	refused string
	matched bool
	// opened says that more is asked of it than whether it is there.
	opened bool
	usage
}

func (a *adapter) inputLabels(at value.Origin, name string) []*value.Label {
	return []*value.Label{a.NewLabel(at, effects.Input, name)}
}

func (a *adapter) someArgument(at value.Origin) *value.Unknown {
	return &value.Unknown{Origin: at, Why: "it is an argument", Closed: true, Labels: a.inputLabels(at, "")}
}

// argument records that one is asked for.
func (a *adapter) argument(name string, at value.Origin) *argument {
	i := slices.IndexFunc(a.named, func(arg *argument) bool { return arg.Name == name })
	if i < 0 {
		i, a.named = len(a.named), append(a.named, a.newArgument(name, at))
	}
	arg, feasibility := a.named[i], value.Feasible
	if !arg.declared {
		feasibility = a.Feasibility()
	}
	if feasibility != value.Infeasible {
		arg.reads = append(arg.reads, effects.Read{Origin: at, Name: name, Certain: feasibility == value.Feasible})
	}
	return arg
}

func (a *adapter) newArgument(name string, at value.Origin) *argument {
	arg := &argument{Parameter: Parameter{Name: name}, box: a.someArgument(at), content: a.someArgument(at)}
	if i := slices.IndexFunc(a.Parameters, func(p Parameter) bool { return p.Name == name }); i >= 0 {
		arg.Parameter, arg.declared = a.Parameters[i], true
	}
	labels := a.inputLabels(at, name)
	if arg.Secret {
		labels = append(labels, a.NewLabel(at, effects.Secret, name))
		labels[len(labels)-1].Of = arg.content
	}
	arg.box.Labels, arg.content.Labels, arg.content.Options = append(slices.Clip(labels), a.NewLabel(at, untyped, "")), labels, arg.Options
	if arg.plain = arg.content.Elem(); arg.Options == nil && isTextual(arg.Type) {
		a.FromAgent(arg.box, name)
		a.FromAgent(arg.content, name)
	}
	a.boxes[arg.box] = arg
	return arg
}

func isTextual(jsonType string) bool {
	return jsonType != "number" && jsonType != "integer" && jsonType != "boolean"
}

// as returns the content as a value of type t.
func (arg *argument) as(t *value.Type) *value.Unknown {
	if t = schema.Pointee(t); t.Kind == ir.KindSlice {
		t = t.Elem
	}
	if isTextual(schema.TypeOf(t)) {
		return arg.content
	}
	return arg.plain
}

// Lookup implements interp.Oracle.
func (a *adapter) Lookup(u *value.Unknown, key value.Value, at value.Origin) (value.Tuple, bool) {
	name, known := value.AsString(key)
	if u != a.all || !known {
		a.escapes(u)
		return value.Tuple{a.someArgument(at), a.someArgument(at)}, u == a.all
	}
	edited := a.Machine.Lookup(a.edits, key)
	found := a.Either(a.Truth(edited[1]), func() value.Value { return edited }, func() value.Value { return a.sent(name, value.OriginOf(key).Or(at), at) })
	return value.Tuple{value.Nth(found, 0), value.Nth(found, 1)}, true
}

// Put implements interp.Oracle.
func (a *adapter) Put(u *value.Unknown, key, v value.Value) bool {
	if _, known := value.AsString(key); u != a.all || !known {
		return false
	}
	a.Machine.Put(a.edits, key, v)
	// The entry goes wherever all the arguments do.
	a.all.Labels = value.Union(a.all.Labels, value.Possibly(a.Labels(v)))
	return true
}

// sent returns an argument as the call has it, and whether it is there. written is where its name is.
func (a *adapter) sent(name string, written, at value.Origin) value.Tuple {
	// A name that was written while the server was set up is not on the way from the handler.
	if !isWithin(at.Stack, written.Stack) {
		written = at
	}
	arg := a.argument(name, written)
	if written.Stack != nil {
		arg.namedIn = append(arg.namedIn, written.Stack.Callee)
	}
	return value.Tuple{arg.box, value.Condition(a.IsZero(arg.box).Not())}
}

func isWithin(inner, outer *value.Stack) bool {
	for ; inner != nil; inner = inner.Caller {
		if inner == outer {
			return true
		}
	}
	return false
}

// decodedTypes names the Go type that an interface holds for each type of JSON Schema.
var decodedTypes = map[string]string{
	"string": "string", "number": "float64", "integer": "float64", "boolean": "bool", "array": "[]interface{}", "object": "map[string]interface{}",
}

// HasType implements interp.Oracle.
func (a *adapter) HasType(u *value.Unknown, t *value.Type, checked bool, at value.Origin) (value.Decision, value.Value, bool) {
	if u == a.all {
		return value.Decided(t.ID == decodedTypes["object"] || t.Kind == ir.KindInterface && t.Methods == nil), u, true
	}
	arg := a.boxes[u]
	if arg == nil || t.Kind == ir.KindInterface {
		return value.Never, nil, false
	}
	arg.opened = true
	present, fits := a.IsZero(u).Not(), t.ID == decodedTypes[arg.Type]
	if !checked && arg.Optional && a.Possible(present.Not()) && !sdkpath.IsMCP(at.At.Package()) {
		a.Suppose(present.Not(), func() { a.Suspect(effects.AssertsOptional, at, arg.Name, true) })
	}
	if decodedTypes[arg.Type] == "" {
		holds, _ := a.Machine.HasType(u, t)
		return holds, arg.as(t), true
	}
	if arg.matched = arg.matched || fits; !fits && (arg.refused == "" || arg.refused == "int") {
		arg.refused = strings.ReplaceAll(t.ID, "interface{}", "any")
	}
	// What follows an assertion that always panics is still worth reading.
	if !fits && checked {
		return value.Never, nil, true
	}
	return present, arg.as(t), true
}

// cast stands in for a function that converts any value, as mcp-go's Parse functions do.
func (a *adapter) cast(c *interp.Call) (value.Value, bool) {
	if c.Results != 1 {
		return nil, false
	}
	return a.Map(c.Args[0], func(v value.Value) value.Value {
		if u, ok := v.(*value.Unknown); ok && a.boxes[u] != nil {
			if a.boxes[u].opened = true; strings.Contains(c.Callee.Name, "String") {
				return a.boxes[u].content
			}
			return a.boxes[u].plain
		}
		if boxed, ok := v.(*value.Interface); ok && strings.EqualFold(c.Callee.Name, "To"+boxed.Type.ID) {
			return boxed.Value
		}
		return c.Unknown(c.At, v)
	}), true
}

// member returns the argument that a field of a struct is decoded from. Decoders disregard case.
func (a *adapter) member(m schema.Member, at value.Origin) value.Value {
	name := m.Key
	if !slices.ContainsFunc(a.Parameters, func(p Parameter) bool { return p.Name == name }) {
		if i := slices.IndexFunc(a.Parameters, func(p Parameter) bool { return strings.EqualFold(p.Name, name) }); i >= 0 {
			name = a.Parameters[i].Name
		}
	}
	arg := a.argument(name, value.Origin{At: &m.Site, Stack: &value.Stack{Site: at.At, Caller: at.Stack}}.Or(at))
	arg.parked, arg.opened = true, true
	if wanted := decodedTypes[schema.TypeOf(m.Type)]; wanted != "" && decodedTypes[arg.Type] != "" && wanted != decodedTypes[arg.Type] && !strings.Contains(m.Tag, ",string") {
		arg.refused = m.Type.ID
	}
	switch m.Type.Kind {
	case ir.KindInterface:
		return arg.box
	case ir.KindPointer:
		return a.Choose(a.IsZero(arg.box), nil, a.NewPointer(arg.as(m.Type), at))
	}
	return arg.as(m.Type)
}

// Conclude implements effects.Concluder.
func (a *adapter) Conclude() {
	trace := a.Trace()
	for _, arg := range a.named {
		outcome := effects.Satisfied
		// An underscore marks a name that is kept from agents on purpose.
		if !arg.declared && arg.opened && !a.Open && !strings.HasPrefix(arg.Name, "_") {
			outcome = effects.Undeclared
		} else if arg.refused != "" && !arg.matched {
			outcome = effects.WrongType
		}
		if outcome == effects.Undeclared && arg.parked && arg.perhapsUsed && !arg.used {
			a.Imprecise()
		}
		for _, read := range arg.reads {
			read.Outcome, read.Accessor, read.Unused = outcome, arg.refused, arg.parked && !arg.used && (!arg.perhapsUsed || !arg.declared)
			// A wrapper may log an argument of whichever tools have it.
			read.Certain = read.Certain && (arg.sent || !arg.logged)
			read.Certain = read.Certain || read.Unused || outcome != effects.Undeclared
			trace.Reads = append(trace.Reads, read)
		}
	}
	for _, address := range a.Written() {
		trace.Opaque = trace.Opaque || trace.Of(effects.Uses) == nil || value.Find(a.Labels(a.Raw(address)), effects.Input) != nil
	}
}
