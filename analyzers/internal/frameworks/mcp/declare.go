package mcp

import (
	"cmp"
	"fmt"
	"regexp"

	"github.com/rtakit/rta/analyzers/internal/effects"
	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
	"github.com/rtakit/rta/analyzers/internal/frameworks/mcp/arguments"
	"github.com/rtakit/rta/analyzers/internal/frameworks/mcp/schema"
	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
	"github.com/rtakit/rta/sdk/plugin"
)

// declare writes the tools out as a value with the fields of a plugin, and reads that.
func (r *Result) declare(e *evaluation, tools []*tool) *decl.Declaration {
	w, hinted := value.NewWorld(), map[int]bool{}
	var capabilities []value.Value
	for i, t := range tools {
		capabilities = append(capabilities, t.capability(w))
		hinted[i] = t.readOnly != nil && !sdkpath.IsMCP(t.readOnly.From().At.Package())
	}
	root := e.root
	if root.In(r.pkg.Path) == nil && len(tools) > 0 {
		root = tools[0].Origin
	}
	server := (&value.Struct{Origin: root}).With(string(decl.Capabilities), w.NewSlice(root, capabilities, 0))
	d := decl.Read(w, server.With("Name", ifKnown(e.name)).With("Version", ifKnown(e.version)), root)
	d.Framework, d.Served, d.Stdio, d.Printed, d.Hinted = decl.MCP, r.pkg.Main, e.stdio, e.printed, hinted
	r.tools[d] = tools
	return d
}

// ifKnown drops a text that no rule needs, and that servers often get at build time.
func ifKnown(text value.Value) value.Value {
	if _, known := value.AsString(text); known {
		return text
	}
	return nil
}

func (t *tool) capability(w *value.World) value.Value {
	var inputs []value.Value
	for _, p := range t.parameters {
		inputs = append(inputs, input(w, p))
	}
	if t.rest != nil {
		inputs = append(inputs, &value.Gap{Origin: t.rest.Origin, Why: t.rest.Why})
	}
	run := t.handler
	if _, unknown := run.(*value.Unknown); !unknown {
		run = &value.Func{Origin: t.Origin}
	}
	return &value.Struct{Origin: t.Origin, Fields: []value.Field{
		{Name: "ID", Value: t.name}, {Name: "Summary", Value: t.title}, {Name: "Description", Value: t.description},
		{Name: "Safety", Value: t.safety()}, {Name: "Idempotent", Value: t.idempotent},
		{Name: "Inputs", Value: w.NewSlice(t.Origin, inputs, 0)}, {Name: "Run", Value: run},
	}}
}

// safety goes by the protocol's defaults: a tool is destructive unless a hint says otherwise.
func (t *tool) safety() value.Value {
	readOnly, known := value.AsBool(t.readOnly)
	destructive, destructiveKnown := value.AsBool(t.destructive)
	switch {
	case !known:
		return t.readOnly
	case readOnly:
		return value.NewText(t.readOnly.From(), string(plugin.Read))
	case destructiveKnown && !destructive:
		return value.NewText(value.OriginOf(t.destructive).Or(t.Origin), string(plugin.Write))
	}
	return value.NewText(t.Origin, string(plugin.Destructive))
}

func input(w *value.World, p schema.Parameter) value.Value {
	at := p.Name.From()
	return &value.Struct{Origin: at, Fields: []value.Field{
		{Name: "Name", Value: p.Name}, {Name: "Type", Value: value.NewText(at, string(fieldType(p)))}, {Name: "Help", Value: p.Description},
		{Name: "Required", Value: value.Bool{Origin: at, Is: p.Required}}, {Name: "Default", Value: p.Default}, {Name: "Options", Value: w.NewSlice(at, p.Enum, 0)},
	}}
}

// secretName leaves out "token" and "secret" alone, which as often name a page, a coin or an entry of a store.
var secretName = regexp.MustCompile(`(?i)(password|passwd|passphrase|(api|secret|private)[_-]?key|(access|auth|api|bearer|refresh)[_-]?token|client[_-]?secret)$`)

// fieldType returns the plugin's type for a parameter, or JSON Schema's own where there is none.
func fieldType(p schema.Parameter) plugin.FieldType {
	name, _ := value.AsString(p.Name)
	switch {
	case p.Type == "string" && secretName.MatchString(name):
		return plugin.Secret
	case p.Type == "array" && p.Items == "string":
		return plugin.StringSlice
	}
	return cmp.Or(map[string]plugin.FieldType{"integer": plugin.Int, "number": plugin.Float, "boolean": plugin.Bool, "": "any"}[p.Type], plugin.FieldType(p.Type))
}

func (t *tool) root(h *decl.Handler, pkg *ir.Package) effects.Root {
	call := t.Tool
	call.Open = t.rest != nil
	// Only go-sdk's generic AddTool checks the arguments against the schema, and fills in its defaults.
	checked := call.Signature == arguments.Typed || call.Signature == arguments.InSession
	for i, p := range t.parameters {
		f := h.Inputs[i]
		parameter := arguments.Parameter{Name: f.Name, Type: p.Type, Secret: f.Type.Sensitive(), Optional: p.RequiredKnown && !p.Required && (!checked || !p.HasDefault)}
		if checked && len(f.Options) > 0 && h.Plugin.Known(h.Path.Field("Inputs").Index(i).Field("Options")) {
			parameter.Options = append([]string{""}, f.Options...)
		}
		call.Parameters = append(call.Parameters, parameter)
	}
	root := effects.Root{Start: t.serving.start, Func: t.handler, Name: t.Name, At: h.Anchor(pkg.Path), Adapt: call.Adapt, Unsettled: t.serving.places()}
	root.Key = fmt.Sprintf("mcp %q %d %t %#v", call.Name, call.Signature, call.Open, call.Parameters)
	if call.Input != nil {
		root.Key += call.Input.ID
	}
	if rest := t.serving.rest; rest != nil {
		root.SetLater, root.Key = rest.maySet, root.Key+rest.key
	}
	if h.Safety == plugin.Read {
		root.Class = effects.ReadOnly
	}
	return root
}
