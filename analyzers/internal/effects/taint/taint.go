// Package taint follows the text that an agent chooses, and works out what it can still hold where it is used.
//
// Such a text has a label of the kind [Agent], which the interpreter carries like any other. The label
// leads to a strand: the [Hazards] that the text can have, and the strand that it was made from. An escaping
// function, or any other that makes a text from a text, starts a new strand with other hazards. A check adds
// a guard to a strand: a decision, and the hazards that are ruled out wherever that holds.
//
// A hazard remains at a call if some run gets there with none of the guards against it holding. In
//
//	if name != "" && !plain.MatchString(name) { return }
//	run(name)
//
// the two guards rule out every hazard but those that the pattern allows, and no path fails both.
// Where widening would forget a path, its guards are first folded into the strand.
package taint

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// Agent labels the text that an agent chooses. Only a Tracker makes such a label.
var Agent = &value.LabelKind{Name: "agent", Flow: value.Writers | value.Parts | value.Members | value.Textual}

// Tracker follows agents' text through one run.
type Tracker struct {
	*interp.Machine
	// strands holds each strand under the Of of its label, which stands for nothing else.
	strands map[*value.Unknown]*strand
	// shapes holds the texts, with their holes in place, that some unknown results are known to be like.
	shapes map[*value.Unknown]value.Value
	// verdicts holds the results of the calls that may check some strands, and are not understood.
	verdicts map[*value.Unknown][]*strand
	// characters holds what has been asked of each unknown that is one character.
	characters map[*value.Unknown]*character
	// copies makes one derivation from one unknown give the same result each time, so that loops settle.
	copies map[derivation]*value.Unknown
	// answered holds the results that have been dealt with, since a pure call that is repeated gives the same one.
	answered map[*value.Unknown]bool
	inputs   []string
}

type derivation struct {
	from *value.Unknown
	how  string
}

// Watch returns a Tracker that hears what it needs from a machine, but for calls and stores.
func Watch(m *interp.Machine) *Tracker {
	return &Tracker{
		Machine: m, strands: map[*value.Unknown]*strand{}, shapes: map[*value.Unknown]value.Value{}, verdicts: map[*value.Unknown][]*strand{},
		characters: map[*value.Unknown]*character{}, copies: map[derivation]*value.Unknown{}, answered: map[*value.Unknown]bool{},
	}
}

// Mark says that an agent chooses u, which is a text, a list of them, or a struct or map that holds some.
func (t *Tracker) Mark(u *value.Unknown, input string, hazards Hazards) {
	t.Observer, t.Watcher.Sliced, t.Watcher.Ranges = t, t.sliced, t.ranges
	t.inputs = append(t.inputs, input)
	hazards = hazards.without(0)
	u.Labels = value.Union(u.Labels, []*value.Label{t.labelOf(&strand{State: State{hazards, hazards}, input: input, holder: u}, u.Origin)})
}

// IsAgents reports whether an input has been marked.
func (t *Tracker) IsAgents(input string) bool { return slices.Contains(t.inputs, input) }

// Holds reports whether v holds or refers to an agent's text.
func (t *Tracker) Holds(v value.Value) bool { return t.holes(v) != nil }

// Shape returns the text that an unknown is like, or nil.
func (t *Tracker) Shape(u *value.Unknown) value.Value { return t.shapes[u] }

// Share is what one input can still do in a text.
type Share struct {
	State
	Input string
	// Exact holds those of May that rest on no approximation.
	Exact Hazards
}

// Shares returns those in a hole, on the current path.
func (t *Tracker) Shares(hole *value.Unknown) (shares []Share) {
	for _, l := range value.OfKind(t.Labels(hole), Agent) {
		s := t.strands[l.Of]
		state, exact := t.remaining(s)
		if l.Possible || hole.Approximate {
			exact = 0
		}
		shares = append(shares, Share{state, s.input, exact})
	}
	return shares
}

// IsActive reports whether any input has been marked.
func (t *Tracker) IsActive() bool { return t.inputs != nil }

// Inputs returns the names of the agent's inputs in v.
func (t *Tracker) Inputs(v value.Value) (names []string) {
	for _, l := range value.OfKind(t.Labels(v), Agent) {
		if name := t.strands[l.Of].input; !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}
