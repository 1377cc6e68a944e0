package mcp

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
	"github.com/rtakit/rta/analyzers/internal/frameworks/mcp/arguments"
	"github.com/rtakit/rta/analyzers/internal/frameworks/mcp/schema"
	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// tool is one as it was registered. Its values depend on no path, but for the handler.
type tool struct {
	value.Origin
	arguments.Tool
	name, title, description          value.Value
	readOnly, destructive, idempotent value.Value
	parameters                        []schema.Parameter
	// rest is nil if it can have no other parameters.
	rest    *value.Unknown
	handler value.Value
	// fromMain says that main was seen to register it, and certain that some real run does.
	fromMain, certain bool
	// registered is the state in which it was, and serving the one in which its handler is called, once that is settled.
	registered value.State
	serving    *serving
	// others holds what the handler's variables were instead when the tool was registered again.
	others map[value.Address]value.Value
}

// register records each tool that a value may be.
func (e *evaluation) register(declared, handler value.Value, call arguments.Tool) {
	e.Each(declared, func(declared value.Value) {
		if declared = e.Open(declared); declared == nil {
			return
		}
		// Two results of NewTool are joined field by field, and the map that it makes tells them apart.
		e.Each(e.Field(e.Field(declared, "InputSchema"), "Properties"), func(properties value.Value) {
			t := &tool{Origin: declared.From(), Tool: call, name: e.Open(e.Field(declared, "Name")), handler: e.Resolve(handler)}
			if made := value.OriginOf(properties); sdkpath.IsMCP(made.At.Package()) && sdkpath.IsMCP(t.At.Package()) {
				t.Origin = made
			}
			if e.isWorthKeeping(t) {
				e.keep(t, declared)
			}
		})
	})
}

func (e *evaluation) keep(t *tool, declared value.Value) {
	t.Name, t.fromMain, t.certain = value.Spell(value.PiecesOf(t.name)), e.inMain, e.Feasibility() == value.Feasible
	for site := range t.Sites() {
		e.found[site] = true
	}
	e.found[value.OriginOf(t.name).At] = true
	e.unwrap(t)
	if i := slices.IndexFunc(e.tools, func(first *tool) bool { return e.absorbs(first, t) }); i >= 0 {
		e.tools[i].certain = e.tools[i].certain || t.certain
		return
	}
	e.read(t, declared)
	t.Registered, t.others = e.New(value.Bool{Is: true}), map[value.Address]value.Value{}
	t.registered, e.tools = e.Save(), append(e.tools, t)
}

// isWorthKeeping is false for a tool that another root may recover more of.
func (e *evaluation) isWorthKeeping(t *tool) bool {
	lost := func(u *value.Unknown) bool { return u != nil && (u.Approximate || u.Why == decl.UpToTheCaller) }
	known := true
	e.Each(t.handler, func(handler value.Value) {
		u, isUnknown := handler.(*value.Unknown)
		fn, isFunc := handler.(*value.Func)
		lostValue := isUnknown && (lost(u) || u.Source == nil)
		lostFunc := isFunc && (fn.Of != nil || fn.Code != nil && len(fn.Captures) < len(fn.Code.Captures))
		known = known && !lostValue && !lostFunc
	})
	cause := e.Cause(t.name)
	return known && (!lost(cause) || !cause.Approximate && strings.Trim(value.Spell(value.PiecesOf(t.name)), ir.Hole) != "")
}

func (e *evaluation) read(t *tool, declared value.Value) {
	hints := e.Open(e.Field(declared, "Annotations"))
	t.readOnly, t.idempotent = e.Open(e.Field(hints, "ReadOnlyHint")), e.Open(e.Field(hints, "IdempotentHint"))
	if t.destructive = (value.Bool{Is: true}); e.Field(hints, "DestructiveHint") != nil {
		t.destructive = e.Open(e.Field(hints, "DestructiveHint"))
	}
	t.title, t.description = e.prose(e.Field(declared, "Title")), e.prose(e.Field(declared, "Description"))
	if text, known := value.AsString(t.title); known && text == "" {
		t.title = e.prose(e.Field(hints, "Title"))
	}
	input := e.Parse(e.Field(declared, "RawInputSchema"))
	if input == nil {
		input = e.Field(declared, "InputSchema")
	}
	// go-sdk takes the whole of a tag for a description, whatever keywords it spells.
	ignoresKeywords := input == nil && t.Signature != arguments.Bare
	if t.Input != nil && (input == nil || t.Signature == arguments.Bare) {
		input = e.For(t.Input, t.Origin)
	}
	t.parameters, t.rest = e.parametersOf(input)
	for i := range t.parameters {
		t.parameters[i].Description = e.prose(t.parameters[i].Description)
		if ignoresKeywords {
			t.parameters[i].Enum = nil
		}
	}
}

// prose returns a text, with each part that is looked up at run time as what that falls back on.
func (e *evaluation) prose(v value.Value) value.Value {
	v = e.Prose(v)
	var pieces []value.Piece
	for _, piece := range value.PiecesOf(v) {
		if fallback := e.fallbacks[piece.Hole]; fallback != nil {
			pieces = append(pieces, value.PiecesOf(e.Prose(fallback))...)
		} else {
			pieces = append(pieces, piece)
		}
	}
	return value.Join(value.OriginOf(v), pieces)
}

// unwrap settles how the handler is called. A generic wrapper that calls a function by reflection gives way to that function.
func (e *evaluation) unwrap(t *tool) {
	fn, known := t.handler.(*value.Func)
	if !known || fn.Code == nil {
		return
	}
	if t.Signature == arguments.Typed && fn.Code.Results == 2 {
		t.Signature = arguments.InSession
	}
	for _, cell := range fn.Captures {
		u, _ := e.Resolve(e.Cell(cell)).(*value.Unknown)
		if u == nil || u.Source == nil || u.Source.Callee.Key != "reflect.ValueOf" || len(fn.TypeArgs) == 0 {
			continue
		}
		if inner, ok := e.Open(u.Source.Args[0]).(*value.Func); ok && inner.Code != nil && inner.Code.Params-len(inner.Bound) == 2 && inner.Code.Results == 2 {
			t.handler, t.Signature, t.Input = inner, arguments.Bare, fn.TypeArgs[0]
		}
	}
}

func (t *tool) isSame(other *tool) bool {
	return t.Name == other.Name && t.written() == other.written()
}

// written returns the place where the server's own code builds the tool.
func (t *tool) written() *ir.Site {
	for site := range t.Sites() {
		if !sdkpath.IsMCP(site.Package()) {
			return site
		}
	}
	return nil
}

func (t *tool) isBuiltAt(p place) bool {
	return slices.Contains(slices.Collect(t.Sites()), p.site) || value.OriginOf(t.name).At == &p.name.Site
}

// isMissing goes by the name too, since a tool that main makes from a template does not lead back to that.
func (e *evaluation) isMissing(p place) bool {
	return !e.found[p.site] && (e.templates[p.site].code == nil || !e.found[&p.name.Site])
}

// missing returns a tool of which no more is known than the place that builds it.
func missing(p place, inCommand bool) *tool {
	at, why := value.Origin{At: p.site}, decl.UpToTheCaller
	if inCommand {
		why = decl.NotRegistered
	}
	unknown := &value.Unknown{Origin: at, Why: why}
	t := &tool{Origin: at, name: unknown, description: unknown, readOnly: unknown, rest: unknown, handler: unknown}
	var name strings.Builder
	if p.name.Op == ir.Literal || p.name.Op == ir.String || p.name.Op == ir.Sum {
		p.name.Walk(func(term *ir.Node) { name.WriteString(term.Text) })
		t.name = value.NewText(at, name.String())
	}
	return t
}
