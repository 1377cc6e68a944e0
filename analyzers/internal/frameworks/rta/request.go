package rta

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/effects"
	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
	"github.com/rtakit/rta/sdk/plugin"
)

// A request is the SDK's own struct, whose unexported fields are replaced by these.
const (
	// requestAdded hides the keys and values that With put in, in turn and the latest first.
	requestAdded = "added"
	// requestValues stands for all its inputs, for whoever stores the request.
	requestValues = "values"
)

func (r *adapter) request() value.Value {
	at := r.At()
	unknown := func() *value.Unknown {
		return &value.Unknown{Origin: at, Why: "it comes with the request", Closed: true}
	}
	values, surface, dryRun := unknown(), unknown(), value.Bool{Origin: at, Is: r.DryRun}
	values.Labels = []*value.Label{r.NewLabel(at, effects.Input, "")}
	surface.Options = []string{string(plugin.SurfaceCLI), string(plugin.SurfaceTUI), string(plugin.SurfaceMCP)}
	if r.DryRun {
		dryRun.Label = r.NewLabel(at, effects.DryRun, "")
	}
	return &value.Struct{Origin: at, Rest: unknown(), Fields: []value.Field{
		{Name: Framework.DryRunField, Value: dryRun},
		{Name: requestAdded, Value: &value.Hidden{}},
		{Name: requestValues, Value: values},
		{Name: "surface", Value: surface},
		{Name: "profile", Value: values.Elem()},
	}}
}

func isRequestMethod(callee *ir.Callee) bool {
	switch callee.Name {
	case "String", "Int", "Bool", "Float", "Duration", "StringSlice", "With", "Values", "Decode":
		return callee.Type == "Request" && sdkpath.RoleOf(callee.Package) == sdkpath.Plugin
	}
	return false
}

// requestMethod stands in for the methods of Request that touch its inputs.
func (r *adapter) requestMethod(c *interp.Call) value.Value {
	switch c.Callee.Name {
	case "With":
		return c.Map(c.Args[0], func(req value.Value) value.Value { return r.with(req, c.Entries(c.Args[1])) })
	case "Values":
		return r.values(c)
	case "Decode":
		return r.decode(c)
	}
	return c.Lift([]value.Value{c.Field(c.Args[0], requestAdded), c.Args[1]}, func(args []value.Value) value.Value {
		return r.read(c, c.Callee.Name, args[0], args[1])
	})
}

func (r *adapter) with(req value.Value, more *value.Entries) value.Value {
	s, ok := req.(*value.Struct)
	if !ok {
		return req
	}
	before, known := r.Field(s, requestAdded).(*value.Hidden)
	known = known && more.Rest == nil
	added := &value.Hidden{}
	for _, entry := range more.List {
		v := entry.Value
		if known = known && !value.HasHole(value.PiecesOf(entry.Key)); entry.Maybe {
			v = &value.Unknown{Origin: value.OriginOf(v), Why: "it may have been added to the request", Approximate: true, May: []value.Value{v}}
		}
		added.Values = append(added.Values, entry.Key, v)
	}
	if !known {
		return s.With(requestAdded, nil)
	}
	added.Values = append(added.Values, before.Values...)
	return s.With(requestAdded, added)
}

func (r *adapter) values(c *interp.Call) value.Value {
	added, ours := c.Field(c.Args[0], requestAdded).(*value.Hidden)
	if !ours || r.handler == nil {
		r.Trace().ReadsAny = true
		return r.anyInput(c)
	}
	all := c.NewMap(c.At)
	if r.undecoded == nil {
		r.undecoded = map[value.Cell]value.Value{}
	}
	r.undecoded[all.Cell] = c.Args[0]
	for _, f := range r.handler.AllInputs() {
		c.Put(all, value.NewText(c.At, f.Name), r.input(c, f))
	}
	for i := len(added.Values) - 2; i >= 0; i -= 2 {
		c.Put(all, added.Values[i], added.Values[i+1])
	}
	return all
}

// anyInput returns the value of an input that is not known, and so may be a secret.
func (r *adapter) anyInput(c *interp.Call) *value.Unknown {
	u := r.someInput(c)
	for i := 0; r.handler != nil && i < len(r.handler.Inputs); i++ {
		if f := r.handler.Inputs[i]; f.Type.Sensitive() {
			u.Labels = append(u.Labels, value.Possibly([]*value.Label{r.NewLabel(c.At, effects.Secret, f.Name)})...)
		}
	}
	return u
}

func (r *adapter) someInput(c *interp.Call) *value.Unknown {
	return &value.Unknown{Origin: c.At, Why: "it is an input", Closed: true, Labels: []*value.Label{r.NewLabel(c.At, effects.Input, "")}}
}

func (r *adapter) read(c *interp.Call, accessor string, added, nameValue value.Value) value.Value {
	name, named := value.AsString(nameValue)
	if !named {
		if r.Trace().ReadsAny = true; value.IsApproximate(nameValue) {
			r.Imprecise()
		}
		if accessor != "String" && accessor != "StringSlice" {
			return r.someInput(c)
		}
		return r.anyInput(c)
	}
	v, outcome := r.lookUp(c, accessor, added, name)
	// The SDK's own helpers try names that a capability is free to leave out.
	if writtenInSDK(nameValue) {
		outcome = effects.Satisfied
	}
	r.ReadsInput(effects.Read{Origin: c.At, Name: name, Accessor: accessor, Outcome: outcome})
	return v
}

func (r *adapter) lookUp(c *interp.Call, accessor string, added value.Value, name string) (value.Value, effects.Outcome) {
	if r.handler == nil {
		return r.someInput(c), effects.Satisfied
	}
	h, inputs := r.handler, r.handler.Path.Field("Inputs").Every()
	field, declared := h.Input(name)
	overlay, ours := added.(*value.Hidden)
	for i := 0; ours && i < len(overlay.Values); i += 2 {
		if key, _ := value.AsString(overlay.Values[i]); key == name {
			return r.addedValue(overlay.Values[i+1], accessor, r.someInput(c)), effects.Satisfied
		}
	}
	switch {
	case !ours:
		// The request is not the handler's own, or has lost track of what was added to it.
		u := r.someInput(c)
		if u.Approximate = value.IsApproximate(added); declared {
			u.Labels = value.Union(u.Labels, value.Possibly(r.Labels(r.input(c, field))))
		} else if u.Approximate {
			r.Imprecise()
		}
		return u, effects.Satisfied
	case declared && satisfies(field.Type, accessor):
		return r.input(c, field), effects.Satisfied
	case !h.Plugin.Known(inputs.Field("Name"), inputs.Field("Type"), h.Path.Field("Detailed")):
		return r.someInput(c), effects.Satisfied
	case declared:
		return r.someInput(c), effects.WrongType
	case r.inputNames[name]:
		return nil, effects.Undeclared
	}
	// A name that nobody declares is a mistake, and the code that it guards is still worth reading.
	return r.someInput(c), effects.Undeclared
}

// addedValue returns what an accessor gives for a value that With added.
func (r *adapter) addedValue(added value.Value, accessor string, unknown *value.Unknown) value.Value {
	return r.Map(added, func(v value.Value) value.Value {
		wanted := map[string]string{"String": "string", "Int": "int", "Bool": "bool", "StringSlice": "[]string"}[accessor]
		if boxed, ok := v.(*value.Interface); ok && boxed.Type.ID == wanted {
			return boxed.Value
		}
		unknown.Approximate, unknown.Labels = true, r.Labels(v)
		return unknown
	})
}

// input returns the value of a declared input, the same one each time.
func (r *adapter) input(c *interp.Call, f plugin.Field) value.Value {
	if r.inputs[f.Name] != nil {
		return r.inputs[f.Name]
	}
	u := &value.Unknown{Origin: c.At, Why: "it is an input", Closed: true, Labels: []*value.Label{r.NewLabel(c.At, effects.Input, f.Name)}}
	if f.Type.Sensitive() {
		u.Labels[0] = r.NewLabel(c.At, effects.Secret, f.Name)
		u.Labels[0].Of = u
	}
	if f.Type == plugin.String && len(f.Options) > 0 && r.handler.Plugin.Known(r.handler.Path.Field("Inputs")) {
		u.Options = f.Options
		if !f.Required && f.Default == nil {
			u.Options = append(slices.Clip(f.Options), "")
		}
	}
	r.inputs[f.Name] = u
	r.markAgents(u, f)
	return u
}

// markAgents labels an input whose text an agent can choose.
func (r *adapter) markAgents(u *value.Unknown, f plugin.Field) {
	h := r.handler
	if f.Local || len(f.Options) > 0 || h.HumanOnly || !choicesKnown(h) {
		return
	}
	switch f.Type {
	case plugin.String, plugin.Text, plugin.StringSlice, plugin.Secret, plugin.SecretSlice:
		r.FromAgent(u, f.Name)
	case plugin.Path:
		r.PathFromAgent(u, f.Name)
	}
}

// concludeReads adds what only the whole run shows.
func (r *adapter) concludeReads() {
	trace := r.Trace()
	trace.ReadsAny = trace.ReadsAny || len(r.undecoded) > 0
	for i, read := range trace.Reads {
		tests := r.Equalities(func(u *value.Unknown, constant value.Value) bool {
			return u == r.inputs[read.Name] && value.Same(constant, nil)
		})
		trace.Reads[i].Optional = tests != nil
	}
}

func writtenInSDK(name value.Value) bool {
	return sdkpath.RoleOf(value.OriginOf(name).At.Package()) != sdkpath.None
}
