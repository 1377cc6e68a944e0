// Package plugin holds what an rta plugin declares, the helpers that name a
// call for each reader, and the rules a host applies before loading one.
package plugin

import (
	"context"

	"github.com/rtakit/rta/sdk/view"
)

// Plugin is the whole declaration.
type Plugin struct {
	Name         string
	Summary      string
	Version      string
	Needs        []Need
	Capabilities []Capability
}

// Capability is one thing a plugin can be asked to do.
type Capability struct {
	ID           string
	Summary      string
	Description  string
	Agent        string
	Safety       Safety
	Idempotent   bool
	NeedsGrant   bool
	Scope        string
	ScopeAlso    []string
	HumanOnly    bool
	Reveals      bool
	HostSpecific bool
	Detailed     bool
	NoPreview    bool
	Keywords     []string
	Inputs       []Field
	Examples     []Example
	Actions      []Action
	Toggles      []Toggle
	Run          Handler
}

// Field is one input of a capability.
type Field struct {
	Name        string
	Type        FieldType
	Help        string
	Short       string
	Config      string
	Required    bool
	Positional  bool
	Local       bool
	EnvFallback bool
	Options     []string
	Default     any
	Min, Max    any
}

// Example is a call worth pasting, given as its inputs.
type Example struct {
	Title  string
	Inputs map[string]any
}

// Action is a key that leads from a result to another capability in the TUI.
type Action struct {
	Key, Label, Target string
	Source             ActionSource
}

// Toggle is a key that flips a Bool input in the TUI and runs the call again.
type Toggle struct{ Key, Label, Input string }

// Arg is one input of a call being named.
type Arg struct {
	Name       string
	Value      any
	Positional bool
}

// Handler runs a capability.
type Handler func(context.Context, Request) (view.View, error)

// Request is one call.
type Request struct{ DryRun bool }

// Safety is a capability's blast radius.
type Safety string

// The safety classes.
const (
	Read        Safety = "read"
	Write       Safety = "write"
	Destructive Safety = "destructive"
)

// FieldType is the type of an input.
type FieldType string

// The input types.
const (
	String      FieldType = "string"
	Text        FieldType = "text"
	Path        FieldType = "path"
	Secret      FieldType = "secret"
	Int         FieldType = "int"
	Float       FieldType = "float"
	Bool        FieldType = "bool"
	Duration    FieldType = "duration"
	StringSlice FieldType = "stringSlice"
	SecretSlice FieldType = "secretSlice"
)

// ActionSource says what fills the inputs of an action's target.
type ActionSource string

// Need is a credential location that a plugin asks for.
type Need string
