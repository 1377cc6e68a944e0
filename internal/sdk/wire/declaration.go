package wire

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/rtakit/rta/sdk/plugin"
)

// declaration is a Plugin under its Go field names, less the handlers.
type declaration struct {
	Protocol int
	plugin.Plugin
	Capabilities []capability
}

type capability struct {
	plugin.Capability
	Run struct{} `json:",omitzero"` // hides the handler
}

// EncodeDeclaration returns p as Describe sends it.
func EncodeDeclaration(p plugin.Plugin) ([]byte, error) {
	d := declaration{Protocol: Version, Plugin: p}
	for _, c := range p.Capabilities {
		d.Capabilities = append(d.Capabilities, capability{Capability: withPlainValues(c)})
	}
	return json.Marshal(d)
}

// DecodeDeclaration reads what Describe sent, and gives each capability the
// handler that bind returns for it. The result is yet to be validated.
func DecodeDeclaration(data []byte, bind func(plugin.Capability) plugin.Handler) (plugin.Plugin, error) {
	var d declaration
	if err := decode(data, &d); err != nil {
		return plugin.Plugin{}, fmt.Errorf("reading a declaration: %w", err)
	}
	if d.Protocol != Version {
		return plugin.Plugin{}, fmt.Errorf("the declaration is for protocol %d, and this rta speaks %d", d.Protocol, Version)
	}
	p := d.Plugin
	p.Capabilities = make([]plugin.Capability, len(d.Capabilities))
	for i, c := range d.Capabilities {
		p.Capabilities[i] = withPlainValues(c.Capability)
		p.Capabilities[i].Run = bind(p.Capabilities[i])
	}
	return p, nil
}

// withPlainValues gives each value in c its input's Go type, which JSON does not carry.
func withPlainValues(c plugin.Capability) plugin.Capability {
	c.Inputs, c.Examples = slices.Clone(c.Inputs), slices.Clone(c.Examples)
	for i, f := range c.Inputs {
		c.Inputs[i].Default, c.Inputs[i].Min, c.Inputs[i].Max = plain(f, f.Default), plain(f, f.Min), plain(f, f.Max)
	}
	for i, e := range c.Examples {
		c.Examples[i].Inputs = plainValues(c, e.Inputs)
	}
	return c
}

func plainValues(c plugin.Capability, values map[string]any) map[string]any {
	values = maps.Clone(values)
	for name, value := range values {
		f, _ := c.Input(name)
		values[name] = plain(f, value)
	}
	return values
}

// plain leaves a value of the wrong type as it is, for validation to refuse.
func plain(f plugin.Field, value any) any {
	if value == nil {
		return nil
	}
	if coerced, err := f.Coerce(value); err == nil {
		return coerced
	}
	return value
}
