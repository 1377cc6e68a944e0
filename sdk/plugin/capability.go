package plugin

import (
	"context"
	"slices"
	"strings"

	"github.com/rtakit/rta/sdk/view"
)

// Capability is one thing a plugin can be asked to do.
type Capability struct {
	// ID is the plugin's name and one or two more dotted names, such as "pg.table.list".
	ID string
	// Summary is one line, shown to every reader.
	Summary string
	// Description helps a reader decide whether to make the call.
	Description string
	// Agent, when set, is shown to an agent in place of Description.
	Agent  string
	Safety Safety
	// Idempotent claims that a second call with the same inputs changes nothing more.
	Idempotent bool
	// NeedsGrant makes an agent need a grant even for a Read.
	NeedsGrant bool
	// Scope names the input that a grant can be narrowed to.
	Scope string
	// ScopeAlso names further inputs that a grant must cover, such as a rename's destination.
	ScopeAlso []string
	// HumanOnly keeps the capability from agents altogether.
	HumanOnly bool
	// Reveals says that the answer is a value which other views mask.
	Reveals bool
	// HostSpecific says that the answer describes the machine the plugin runs on.
	HostSpecific bool
	// Detailed makes the host add the Bool input "detail".
	Detailed bool
	// NoPreview keeps the TUI and sdktest from running a Read unasked.
	NoPreview bool
	// Keywords are words a person might search for that the ID and summary lack.
	Keywords []string
	Inputs   []Field
	Examples []Example
	Actions  []Action
	Toggles  []Toggle
	Run      Handler
}

// Handler runs a capability. One process serves every call, so it may run concurrently.
type Handler func(context.Context, Request) (view.View, error)

// Safety is a capability's blast radius.
type Safety string

// The safety classes. An agent needs a grant for all but Read.
const (
	Read        Safety = "read"        // changes nothing and reveals nothing sensitive
	Write       Safety = "write"       // changes something, or reveals a secret
	Destructive Safety = "destructive" // removes something for good
)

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

// ActionSource says what fills the inputs of an action's target, by name.
type ActionSource string

// The sources of an action's inputs.
const (
	ActionNone ActionSource = ""
	ActionRow  ActionSource = "row"  // the selected row
	ActionSelf ActionSource = "self" // the view's pairs
)

// Toggle is a key that flips a Bool input in the TUI and runs the call again.
type Toggle struct{ Key, Label, Input string }

// DetailInput names the input that the host adds to a Detailed capability.
const DetailInput = "detail"

// AgentText returns what an agent is shown after the summary.
func (c Capability) AgentText() string {
	if c.Agent != "" {
		return c.Agent
	}
	return c.Description
}

// Words returns the parts of the ID, which are the capability's command line.
func (c Capability) Words() []string { return strings.Split(c.ID, ".") }

// AllInputs returns the declared inputs, and the one that Detailed adds.
func (c Capability) AllInputs() []Field {
	if !c.Detailed {
		return c.Inputs
	}
	return append(slices.Clip(c.Inputs), detailField())
}

func detailField() Field { return Field{Name: DetailInput, Type: Bool, Help: "show more detail"} }

// Input finds one of [Capability.AllInputs] by name.
func (c Capability) Input(name string) (Field, bool) {
	for _, f := range c.AllInputs() {
		if f.Name == name {
			return f, true
		}
	}
	return Field{}, false
}

// Positionals returns the positional inputs in the order a command line takes
// them: the required ones first.
func (c Capability) Positionals() []Field {
	var fields []Field
	for _, i := range c.positionalOrder() {
		fields = append(fields, c.Inputs[i])
	}
	return fields
}

func (c Capability) positionalOrder() []int {
	var required, optional []int
	for i, f := range c.Inputs {
		switch {
		case f.Positional && f.Required:
			required = append(required, i)
		case f.Positional:
			optional = append(optional, i)
		}
	}
	return append(required, optional...)
}

// Configurable reports whether the operator's settings can fill an input,
// which is when the capability takes a profile.
func (c Capability) Configurable() bool { return slices.ContainsFunc(c.Inputs, Field.configurable) }
