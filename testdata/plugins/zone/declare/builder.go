package declare

import (
	"fmt"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
)

// Builder is a capability in the making.
type Builder struct {
	c         plugin.Capability
	namespace string
	offline   bool
}

func (b *Builder) id(name string) string { return fmt.Sprintf("%s.%s", b.namespace, name) }

// Describe sets the description, from sentences.
func (b *Builder) Describe(sentences ...string) *Builder {
	b.c.Description = strings.Join(sentences, " ")
	return b
}

// ForAgents sets what an agent reads in place of the description.
func (b *Builder) ForAgents(text string) *Builder {
	b.c.Agent = text
	return b
}

// Takes adds inputs.
func (b *Builder) Takes(inputs ...*Input) *Builder {
	for _, in := range inputs {
		b.c.Inputs = append(b.c.Inputs, in.Field)
	}
	return b
}

// Scope names the inputs that a grant can be narrowed to.
func (b *Builder) Scope(first string, also ...string) *Builder {
	b.c.Scope, b.c.ScopeAlso = first, also
	return b
}

// Reveals marks the capability that discloses the record named by an input.
func (b *Builder) Reveals(record string) *Builder {
	b.c.Reveals, b.c.NeedsGrant = true, true
	return b.Scope(record)
}

// Idempotent says that a second call changes nothing more.
func (b *Builder) Idempotent() *Builder {
	b.c.Idempotent = true
	return b
}

// Detailed adds the host's detail switch, and a key that toggles it.
func (b *Builder) Detailed() *Builder {
	b.c.Detailed = true
	b.c.Toggles = append(b.c.Toggles, plugin.Toggle{Key: "d", Label: "details", Input: "detail"})
	return b
}

// Offline leaves out the shared inputs and the middleware.
func (b *Builder) Offline() *Builder {
	b.offline = true
	return b
}

// Keywords adds search words.
func (b *Builder) Keywords(words string) *Builder {
	b.c.Keywords = strings.Fields(words)
	return b
}

// Example adds a call, from alternating names and values.
func (b *Builder) Example(title string, pairs ...any) *Builder {
	inputs := make(map[string]any, len(pairs)/2)
	for i := 0; i < len(pairs); i += 2 {
		inputs[pairs[i].(string)] = pairs[i+1]
	}
	b.c.Examples = append(b.c.Examples, plugin.Example{Title: title, Inputs: inputs})
	return b
}

// OnRow binds a key to a capability that takes the selected row.
func (b *Builder) OnRow(key, label, target string) *Builder {
	b.c.Actions = append(b.c.Actions, plugin.Action{Key: key, Label: label, Target: b.id(target), Source: plugin.ActionRow})
	return b
}

// Run sets the handler, and ends the chain.
func (b *Builder) Run(h plugin.Handler) { b.c.Run = h }
