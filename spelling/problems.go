package spelling

import (
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
)

// Problems returns the flags and command lines in the text that p shows to every reader.
func Problems(p plugin.Plugin) []plugin.Problem {
	s := ForPlugin(p)
	summary := declared{text: p.Summary, at: "Summary", subject: "the plugin's summary"}
	problems := filed("spelling", "", s.problems(summary, plugin.Capability{}, ""))
	for i, c := range p.Capabilities {
		at := capabilityPath(i)
		for _, d := range shownTexts(c, at) {
			problems = append(problems, filed("spelling", c.ID, s.problems(d, c, at))...)
		}
	}
	return problems
}

func summaryOf(c plugin.Capability, at plugin.ValuePath) declared {
	return declared{text: c.Summary, at: at.Field("Summary"), subject: "the summary"}
}

func descriptionOf(c plugin.Capability, at plugin.ValuePath) declared {
	return declared{text: c.Description, at: at.Field("Description"), subject: "the description"}
}

func agentOf(c plugin.Capability, at plugin.ValuePath) declared {
	return declared{text: c.Agent, at: at.Field("Agent"), subject: "the agent text"}
}

func shownTexts(c plugin.Capability, at plugin.ValuePath) []declared {
	texts := []declared{summaryOf(c, at), descriptionOf(c, at), agentOf(c, at)}
	for i, f := range c.Inputs {
		texts = append(texts, helpOf(f, at.Field("Inputs").Index(i)))
	}
	for i, a := range c.Actions {
		texts = append(texts, declared{text: a.Label, at: at.Field("Actions").Index(i).Field("Label"), subject: "an action's label"})
	}
	for i, t := range c.Toggles {
		texts = append(texts, declared{text: t.Label, at: at.Field("Toggles").Index(i).Field("Label"), subject: "a toggle's label"})
	}
	return texts
}

// problems checks one text of the capability at owner, which is "" for the plugin's own.
func (s Speller) problems(d declared, c plugin.Capability, owner plugin.ValuePath) []plugin.Problem {
	var problems []plugin.Problem
	doc := parse(d.text)
	for _, h := range s.hits(doc, c.HumanOnly) {
		// Naming a Local input to an agent would be the next mistake.
		if f, ok := c.Input(strings.TrimPrefix(d.text[h.Start:h.End], "--")); ok && h.Rule == ruleFlag && known(f.Name) && f.Local && !c.HumanOnly {
			h.Message, h.rewrite = flagMessage("--"+f.Name, asSetting(f.Name)), ""
		}
		p := d.given(h.basis...).problem(h.Rule, span{h.Start, h.End}, "in %s, %s", d.subject, h.Message)
		if h.terminalMay && owner != "" {
			p.Basis = append(p.Basis, owner.Field("HumanOnly"))
		}
		p.Replacement = h.Replacement
		if _, ok := c.Input(h.input); ok && known(h.input) {
			p.Replacement = h.rewrite
		}
		problems = append(problems, p)
	}
	return append(problems, s.bareWords(d, doc)...)
}

// bareWords notes a capability's words after "run" or "use", which read as a command to type.
func (s Speller) bareWords(d declared, doc document) []plugin.Problem {
	var notes []plugin.Problem
	for _, r := range doc.regions {
		for w := range words(doc.text, r.span) {
			if verb := w.in(doc.text); r.code || !strings.EqualFold(verb, "run") && !strings.EqualFold(verb, "use") {
				continue
			}
			next := wordAfter(doc.text[:r.end], w.end)
			if index, end, ok := s.capabilityAt(doc.text[:r.end], next.start); ok {
				command := span{next.start, end}
				notes = append(notes, d.given(capabilityPath(index).Field("ID")).note(ruleBareWords, command,
					"in %s, %s reads as a command line: name the capability as %s", d.subject, quote(command.in(doc.text)), s.capabilities[index].ID))
			}
		}
	}
	return notes
}
