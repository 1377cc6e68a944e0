package spelling

import (
	"slices"

	"github.com/rtakit/rta/sdk/plugin"
)

// What an agent is shown of each tool on every connection, in bytes.
const (
	textBudget = 800
	helpBudget = 160
	// separatorBytes is the blank line that some hosts count between summary and text.
	separatorBytes = 2
	// maxToolName leaves room for the prefix that clients add before they cut a name at 60 to 64.
	maxToolName = 40
)

// WordingProblems returns what is wrong with the text and the names that p shows to an agent.
func WordingProblems(p plugin.Plugin) []plugin.Problem {
	var problems []plugin.Problem
	for i, c := range p.Capabilities {
		at := capabilityPath(i)
		var found []plugin.Problem
		if !c.HumanOnly {
			found = newTool(c, at).problems()
		}
		for j, f := range c.Inputs {
			found = append(found, inputNameProblems(f, at.Field("Inputs").Index(j))...)
		}
		found = append(found, keywordNotes(c, at)...)
		problems = append(problems, filed("wording", c.ID, found)...)
	}
	return problems
}

// tool is a capability as an agent is shown it.
type tool struct {
	plugin.Capability
	at            plugin.ValuePath
	summary, text declared
	helps         []declared
	// locals holds the path of each input that the tool's schema leaves out.
	locals map[string]plugin.ValuePath
}

func newTool(c plugin.Capability, at plugin.ValuePath) tool {
	offered := at.Field("HumanOnly")
	t := tool{Capability: c, at: at, summary: summaryOf(c, at).given(offered), text: agentOf(c, at).given(offered), locals: map[string]plugin.ValuePath{}}
	if c.Agent == "" {
		t.text = descriptionOf(c, at).given(offered, at.Field("Agent"))
	}
	for i, f := range c.Inputs {
		if input := at.Field("Inputs").Index(i); !f.Local {
			t.helps = append(t.helps, helpOf(f, input).given(offered, input.Field("Local")))
		} else if known(f.Name) {
			t.locals[f.Name] = input
		}
	}
	return t
}

func (t tool) problems() []plugin.Problem {
	problems := slices.Concat(t.overBudget(), t.helpOverBudget(), t.repeatsSummary())
	for _, d := range append([]declared{t.summary, t.text}, t.helps...) {
		problems = append(problems, addressesTerminal(d)...)
		problems = append(problems, t.namesLocal(d)...)
	}
	return slices.Concat(problems, t.summaryStyle(), t.sameAgent(), t.longName())
}

func (t tool) overBudget() []plugin.Problem {
	d, size := t.text.given(t.summary.at), len(t.summary.text)+len(t.text.text)
	remedy := "shorten it"
	if t.Agent == "" {
		remedy = "shorten it, or write a shorter Agent text"
	}
	switch {
	case t.text.text == "": // The summary has a tighter limit of its own.
	case size > textBudget:
		return []plugin.Problem{d.problem(ruleBudget, span{}, "the summary and %s are %d bytes, over the %d that an agent reads on every connection: %s", d.subject, size, textBudget, remedy)}
	case size+separatorBytes > textBudget:
		return []plugin.Problem{d.note(ruleBudget, span{}, "the summary and %s are %d bytes, over %d where a blank line is counted between them: %s", d.subject, size, textBudget, remedy)}
	}
	return nil
}

func (t tool) helpOverBudget() (problems []plugin.Problem) {
	for _, d := range t.helps {
		if len(d.text) > helpBudget {
			problems = append(problems, d.problem(ruleHelpBudget, span{},
				"%s is %d bytes, over the %d that an agent reads on every connection: shorten it", d.subject, len(d.text), helpBudget))
		}
	}
	return problems
}

func (t tool) longName() []plugin.Problem {
	if len(t.ID) <= maxToolName {
		return nil
	}
	id := declared{at: t.at.Field("ID"), basis: t.summary.basis}
	return []plugin.Problem{id.note(ruleToolName, span{},
		"the tool name is %d characters, and clients that add a prefix may cut one over %d: shorten the ID", len(t.ID), maxToolName)}
}
