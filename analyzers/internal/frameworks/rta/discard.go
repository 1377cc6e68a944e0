package rta

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/sdk/plugin"
)

// overwrite is an assignment to the Inputs of a capability that had some.
type overwrite struct {
	at, literal value.Origin
	names       []string
}

func (e *evaluation) stored(a value.Address, _ value.Value, at value.Origin) {
	owner, isInputs := strings.CutSuffix(a.Path, "Inputs.")
	if !isInputs {
		return
	}
	m := e.machine
	old := overwrite{at: at, literal: value.OriginOf(m.Load(value.Address{Cell: a.Cell, Within: a.Within, Path: owner}))}
	list, isList := m.Load(a).(value.Slice)
	if !isList || !old.literal.At.Contains(list.From().At) {
		return
	}
	for _, field := range m.Elems(list) {
		if name, known := value.AsString(m.Field(field, "Name")); known {
			old.names = append(old.names, name)
		}
	}
	e.overwritten = append(e.overwritten, old)
}

func (e *evaluation) discards(d *decl.Declaration) []decl.Discard {
	byLiteral := map[value.Origin]overwrite{}
	for _, old := range slices.Backward(e.overwritten) {
		byLiteral[old.literal] = old
	}
	var discards []decl.Discard
	for i, c := range d.Plugin.Capabilities {
		old := byLiteral[d.Sources(decl.Capability(i))[0].Origin]
		kept := slices.ContainsFunc(c.Inputs, func(f plugin.Field) bool { return slices.Contains(old.names, f.Name) })
		if old.names != nil && !kept && d.Known(decl.Capability(i).Field("Inputs")) {
			discards = append(discards, decl.Discard{Origin: old.at, Capability: c.ID})
		}
	}
	return discards
}
