// Package spelling holds a plugin's text to what all of its readers can act on.
//
// The same summary or help is shown at a terminal, in the TUI and to an agent,
// and only the first has flags and command lines. [Problems] and [Speller] find
// those. [WordingProblems] checks what an agent in particular is shown.
package spelling

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
)

// Placeholder stands in a text for a value that is spliced in, or not known.
const Placeholder = plugin.Placeholder

// HostSwitches returns the long flags that the host adds to every capability, without their dashes.
func HostSwitches() []string { return plugin.HostSwitches() }

// Speller finds what only a terminal can act on. It is safe for concurrent use.
type Speller struct {
	// namespace is "" when the plugin's name is not known.
	namespace    string
	capabilities []plugin.Capability
	byID         map[string]int
}

// ForPlugin returns a speller that knows p's capabilities, and no other plugin's.
func ForPlugin(p plugin.Plugin) Speller {
	s := Speller{capabilities: p.Capabilities, byID: make(map[string]int, len(p.Capabilities))}
	if known(p.Name) {
		s.namespace = p.Name
	}
	for i, c := range slices.Backward(p.Capabilities) {
		if known(c.ID) {
			s.byID[c.ID] = i
		}
	}
	return s
}

// Match is one flag or command line in a text.
type Match struct {
	// Rule is "flag" or "command-line".
	Rule string
	// Start and End are the offending bytes.
	Start, End int
	// Message says what is wrong, then what to write instead.
	Message string
	// Replacement, when not empty, is certain to be the right text for those bytes.
	Replacement string
}

// Find returns the flags and command lines that text spells. Text that only a
// person at a terminal reads may name one of rta's own commands: say so with terminalOnly.
func (s Speller) Find(text string, terminalOnly bool) []string {
	var found []string
	for _, m := range s.Matches(text, terminalOnly) {
		found = append(found, text[m.Start:m.End])
	}
	return found
}

// Matches is [Speller.Find] with the place of each, in order, and what to do about it.
func (s Speller) Matches(text string, terminalOnly bool) []Match {
	// Most literals of a program end here, unparsed.
	if !strings.Contains(text, "-") && !strings.Contains(text, "rta") {
		return nil
	}
	var matches []Match
	for _, h := range s.hits(parse(text), terminalOnly) {
		matches = append(matches, h.Match)
	}
	return matches
}

// hit is a Match with what only a declaration's checks need.
type hit struct {
	Match
	basis []plugin.ValuePath
	// input is the name of a long flag that could be rewritten in place, as rewrite.
	input, rewrite string
	// terminalMay marks what passes in terminal-only text.
	terminalMay bool
}

func (s Speller) hits(doc document, terminalOnly bool) []hit {
	var hits []hit
	for _, r := range doc.regions {
		if !r.code {
			hits = append(hits, s.inProse(doc, r)...)
		} else if h, ok := s.inCode(doc, r); ok && (!terminalOnly || !h.terminalMay) {
			hits = append(hits, h)
		}
	}
	return hits
}

// capabilityAt finds the capability whose words stand at an offset, and where they end.
func (s Speller) capabilityAt(text string, start int) (index, end int, ok bool) {
	id, next := "", start
	for range 3 {
		w := wordAt(text, next)
		if w.empty() {
			break
		}
		id += "." + w.in(text)
		if i, declared := s.byID[id[1:]]; declared {
			index, end, ok = i, w.end, true
		}
		next = skipSpace(text, w.end)
	}
	return index, end, ok
}

func capabilityPath(index int) plugin.ValuePath { return plugin.ValuePath("Capabilities").Index(index) }
