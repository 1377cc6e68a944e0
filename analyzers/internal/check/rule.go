package check

import (
	"slices"

	"github.com/rtakit/rta/sdk/plugin"
)

// Rule is one thing that an analyzer can report.
type Rule struct {
	ID       string
	Severity plugin.Severity
	// holdsForMCP says that it is a rule for MCP servers as well as for plugins.
	holdsForMCP bool
}

// ForMCP returns the rule as one that MCP servers are held to. Any other is silent on them.
func (r Rule) ForMCP() Rule {
	r.holdsForMCP = true
	return r
}

// Rules lists the rules of one analyzer. Declaring a rule through it is what lists it, so that none is left out.
type Rules struct{ ids []string }

// Error declares a rule that fails a run.
func (r *Rules) Error(id string) Rule { return r.declare(id, plugin.SeverityError) }

// Note declares a rule that fails nothing.
func (r *Rules) Note(id string) Rule { return r.declare(id, plugin.SeverityNote) }

func (r *Rules) declare(id string, severity plugin.Severity) Rule {
	r.ids = append(r.ids, id)
	return Rule{ID: id, Severity: severity}
}

// IDs returns those of the rules that were declared.
func (r *Rules) IDs() []string { return slices.Clone(r.ids) }
