package spelling

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
)

// inCode finds what is wrong with a code span. A span is one mistake, however much it spells.
func (s Speller) inCode(doc document, code region) (hit, bool) {
	if askedOfOperator(doc.text, code.span) {
		return hit{}, false
	}
	text := doc.text[:code.end]
	if f, ok := flagAt(text, code.start); ok {
		h := f.hit(text)
		if f.span == code.span {
			h.input, h.rewrite = strings.TrimPrefix(f.in(text), "--"), f.name
		}
		return h, true
	}
	command, found := s.commandIn(text, code.span)
	if !found || command.terminalMay {
		if h, ok := s.usageFlag(text, code.span); ok {
			return h, true
		}
	}
	return command, found
}

func askedOfOperator(text string, code span) bool {
	lead, _, _ := strings.Cut(plugin.AskOperator(""), program)
	return programAt(text, code.start) && strings.EqualFold(text[max(0, code.start-len(lead)):code.start], lead)
}

// commandIn returns a span's first command line, preferring one that no text may spell.
func (s Speller) commandIn(text string, code span) (command hit, found bool) {
	for i := code.start; i < code.end; i++ {
		if h, ok := s.ownCommandAt(text, i); ok {
			if (span{h.Start, h.End}) != code {
				h.Replacement = ""
			}
			return h, true
		}
		switch h, ok := anyCommandAt(text, code, i); {
		case ok && !h.terminalMay:
			return h, true
		case ok && !found:
			command, found = h, true
		}
	}
	return command, found
}

// usageFlag finds a flag of the capability whose words open the span.
func (s Speller) usageFlag(text string, code span) (hit, bool) {
	index, end, ok := s.capabilityAt(text, code.start)
	for i := end; ok && i < code.end; i++ {
		f, isFlag := flagAt(text, i)
		if !isFlag || !known(f.name) {
			continue
		}
		h, at := f.hit(text), capabilityPath(index)
		h.basis = []plugin.ValuePath{at.Field("ID")}
		if input := inputIndex(s.capabilities[index], f.name); input >= 0 {
			h.basis = append(h.basis, at.Field("Inputs").Index(input).Field("Name"))
			return h, true
		}
		if slices.Contains(plugin.HostSwitches(), f.name) {
			return h, true
		}
	}
	return hit{}, false
}

func inputIndex(c plugin.Capability, name string) int {
	return slices.IndexFunc(c.Inputs, func(f plugin.Field) bool { return f.Name == name })
}
