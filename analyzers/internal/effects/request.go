package effects

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/frameworks/rta"
	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
	"github.com/rtakit/rta/sdk/plugin"
)

// A request is the SDK's own struct, whose unexported fields are replaced by these.
const (
	// requestAdded holds an *added.
	requestAdded = "added"
	// requestValues stands for all its inputs, for whoever stores the request.
	requestValues = "values"
)

// added is the values that With put in a request, in front of the capability's inputs.
type added = value.Opaque[[]value.Entry]

// pluginState is what the runs of one plugin's handlers share.
type pluginState struct {
	*rta.Declaration
	// inputNames holds the name of every capability's inputs.
	inputNames map[string]bool
	owners     map[value.Cell]string
}

func newPluginState(d *rta.Declaration) *pluginState {
	p := &pluginState{Declaration: d, inputNames: map[string]bool{}}
	for _, c := range d.Plugin.Capabilities {
		for _, f := range c.AllInputs() {
			p.inputNames[f.Name] = true
		}
	}
	return p
}

func (r *run) request(site *ir.Site) value.Value {
	at := value.Origin{At: site}
	unknown := func() *value.Unknown { return &value.Unknown{Origin: at, Why: "it comes with the request"} }
	values, surface := unknown(), unknown()
	values.Labels = []*value.Label{{Origin: at, Kind: value.Input}}
	surface.Options = []string{string(plugin.SurfaceCLI), string(plugin.SurfaceTUI), string(plugin.SurfaceMCP)}
	return &value.Struct{Origin: at, Rest: unknown(), Fields: []value.Field{
		{Name: value.DryRunField, Value: value.Bool{Origin: at, Is: r.dryRun, DryRun: r.dryRun}},
		{Name: requestAdded, Value: &added{}},
		{Name: requestValues, Value: values},
		{Name: "surface", Value: surface},
		{Name: "profile", Value: values.Elem()},
	}}
}

// requestMethod stands in for the methods of Request that touch its inputs.
func (r *run) requestMethod(c *interp.Call) (value.Value, bool) {
	switch c.Callee.Name {
	case "String", "Int", "Bool", "Float", "Duration", "StringSlice":
		return c.Lift([]value.Value{c.Field(c.Args[0], requestAdded), c.Args[1]}, func(args []value.Value) value.Value {
			return r.read(c, args[0], args[1])
		}), true
	case "With":
		return c.Map(c.Args[0], func(req value.Value) value.Value { return r.with(req, c.Entries(c.Args[1])) }), true
	case "Values":
		return r.values(c), true
	}
	return nil, false
}

func (r *run) with(req value.Value, more *value.Entries) value.Value {
	s, ok := req.(*value.Struct)
	if !ok {
		return req
	}
	before, known := r.Field(s, requestAdded).(*added)
	if !known || more.Rest != nil || slices.ContainsFunc(more.List, func(e value.Entry) bool { return value.HasHole(value.PiecesOf(e.Key)) }) {
		return s.With(requestAdded, nil)
	}
	return s.With(requestAdded, &added{Data: slices.Concat(more.List, before.Data)})
}

func (r *run) values(c *interp.Call) value.Value {
	r.trace.ReadsAny = true
	extra, ours := c.Field(c.Args[0], requestAdded).(*added)
	if !ours {
		return c.Unknown(c.At)
	}
	all := c.NewMap(c.At)
	for _, f := range r.trace.AllInputs() {
		c.Put(all, value.NewText(c.At, f.Name), r.input(c, f))
	}
	for _, entry := range slices.Backward(extra.Data) {
		c.Put(all, entry.Key, entry.Value)
	}
	return all
}

func (r *run) read(c *interp.Call, extra, nameValue value.Value) value.Value {
	unknown := &value.Unknown{Origin: c.At, Why: "it is an input", Labels: []*value.Label{{Origin: c.At, Kind: value.Input}}}
	name, named := value.AsString(nameValue)
	if !named {
		r.trace.ReadsAny = true
		return unknown
	}
	read := Read{Origin: c.At, Name: name, Accessor: c.Callee.Name, Outcome: Satisfied}
	defer func() {
		// The SDK's own helpers try names that a capability is free to leave out.
		if c.Doubtful() || writtenInSDK(nameValue) {
			read.Outcome = Satisfied
		}
		r.trace.Reads = append(r.trace.Reads, read)
	}()
	overlay, ours := extra.(*added)
	if !ours || r.plugin == nil {
		return unknown
	}
	if i := slices.IndexFunc(overlay.Data, func(e value.Entry) bool { return value.Same(e.Key, nameValue) }); i >= 0 {
		return r.addedValue(overlay.Data[i], read.Accessor, unknown)
	}
	field, declared := r.trace.Input(name)
	inputs := r.trace.Path.Field("Inputs").Every()
	switch {
	case declared && satisfies(field.Type, read.Accessor):
		return r.input(c, field)
	case !r.plugin.Known(inputs.Field("Name"), inputs.Field("Type"), r.trace.Path.Field("Detailed")):
		return unknown
	case declared:
		read.Outcome = WrongType
		return unknown
	}
	// A name that nobody declares is a mistake, and the code that it guards is still worth reading.
	if read.Outcome = Undeclared; r.plugin.inputNames[name] {
		return nil
	}
	return unknown
}

// addedValue returns what an accessor gives for a value that With added.
func (r *run) addedValue(entry value.Entry, accessor string, unknown *value.Unknown) value.Value {
	return r.Map(entry.Value, func(v value.Value) value.Value {
		wanted := map[string]string{"String": "string", "Int": "int", "Bool": "bool", "StringSlice": "[]string"}[accessor]
		if boxed, ok := v.(*value.Interface); ok && boxed.Type.ID == wanted && !entry.Maybe {
			return boxed.Value
		}
		unknown.Lossy, unknown.Labels = true, r.Labels(v)
		return unknown
	})
}

// input returns the value of a declared input, the same one each time.
func (r *run) input(c *interp.Call, f plugin.Field) value.Value {
	if r.inputs[f.Name] != nil {
		return r.inputs[f.Name]
	}
	label := &value.Label{Origin: c.At, Kind: value.Input, Name: f.Name}
	u := &value.Unknown{Origin: c.At, Why: "it is an input", Labels: []*value.Label{label}}
	if f.Type.Sensitive() {
		label.Kind, label.Of = value.Secret, u
	}
	if f.Type == plugin.String && len(f.Options) > 0 && r.plugin.Known(r.trace.Path.Field("Inputs")) {
		u.Options = f.Options
		if !f.Required && f.Default == nil {
			u.Options = append(slices.Clip(f.Options), "")
		}
	}
	r.inputs[f.Name] = u
	return u
}

func writtenInSDK(name value.Value) bool {
	return sdkpath.RoleOf(value.OriginOf(name).At.Package()) != sdkpath.None
}
