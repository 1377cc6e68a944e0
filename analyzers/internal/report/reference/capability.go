package reference

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/finding"
	"github.com/rtakit/rta/analyzers/internal/report/markdown"
	"github.com/rtakit/rta/internal/sdk/render"
	"github.com/rtakit/rta/sdk/plugin"
)

type capability struct {
	page page
	plugin.Capability
	at plugin.ValuePath
}

func (c capability) write() {
	c.page.block("## " + markdown.Code(c.ID))
	c.page.block(markdown.Line(c.Summary))
	c.page.block(markdown.Paragraphs(c.Description))
	c.page.block("- " + strings.Join(c.facts(), "\n- "))
	c.page.block(c.inputTable())
	for _, e := range c.Examples {
		c.page.block(markdown.Line(e.Title) + ":")
		c.page.block(markdown.Fenced("sh", render.InertLine(c.ExampleCall(plugin.SurfaceCLI, e))))
	}
}

func (c capability) gateKnown() bool {
	return c.page.known(c.at.Field("HumanOnly"), c.at.Field("Safety"), c.at.Field("NeedsGrant"))
}

func (c capability) needsGrant() bool { return c.Safety != plugin.Read || c.NeedsGrant }

// gate says in a few words what an agent needs.
func (c capability) gate() string {
	switch {
	case c.HumanOnly:
		return "a person: it is not a tool"
	case !c.gateKnown():
		return "not known"
	case c.Safety == plugin.Destructive:
		return "a grant that names it"
	case c.needsGrant():
		return "a grant"
	}
	return "nothing"
}

func (c capability) facts() []string {
	facts := []string{"**Class:** " + markdown.Line(string(c.Safety)) + c.claims(), "**An agent needs:** " + c.gate()}
	if !c.HumanOnly && c.gateKnown() && c.needsGrant() {
		facts[1] += ", as in " + markdown.Code(c.grantCommand())
	}
	if h, followed := c.page.Handler(c.ID); followed {
		facts = append(facts, "**Effects:** "+effects(h))
	}
	return facts
}

func effects(h finding.Handler) string {
	list := markdown.Line(strings.Join(h.Effects, "; "))
	switch h.Verdict {
	case finding.Verified:
		return cmp.Or(list, "no change outside its process")
	case finding.Faulty:
		return cmp.Or(list, "none found") + ". **The handler has an error:** " + markdown.Line(h.Reason)
	}
	return cmp.Or(list, "none found") + ". **The handler is not verified, and may do more:** " + markdown.Line(h.Reason)
}

func (c capability) claims() string {
	return labels(", ", "", label{c.Idempotent, "idempotent"}, label{c.Reveals, "reveals a secret"}, label{c.HostSpecific, "describes the machine that it runs on"})
}

func (c capability) grantCommand() string {
	words := []string{"rta grant allow", c.ID}
	for _, name := range slices.Concat([]string{c.Scope}, c.ScopeAlso) {
		if name != "" {
			words = append(words, "<"+name+">")
		}
	}
	return strings.Join(words, " ") + " --agent <name>"
}

// label is some words that are shown if they apply.
type label struct {
	applies bool
	text    string
}

// labels appends to first those that apply.
func labels(separator, first string, all ...label) string {
	for _, l := range all {
		if l.applies {
			first += separator + l.text
		}
	}
	return first
}
