package taint

import (
	"fmt"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// A strand is one input's share in a text.
type strand struct {
	State
	input string
	label *value.Label
	// holder is the unknown that its guards are about. Others that have its label are copies, elements or fields of that.
	holder *value.Unknown
	parent *strand
	link
	guards []guard
	// gathered is what allGuards last returned, when there were so many to gather.
	gathered struct {
		count  int
		guards []guard
	}
	// isSlice says that it was cut out of its parent by position, and isCopy that it is an element, a field or a copy of that.
	isSlice, isCopy bool
	// isPart says that it is one of the parts that its parent was split into, or the list of them.
	isPart  bool
	machine *interp.Machine
}

// link is how a strand comes from its parent.
type link struct {
	step step
	// tells gives what is ruled out for the parent, from what is for the strand. It is nil where that is nothing.
	tells step
}

// labelOf gives a new strand its label. The name is the same for strands that are alike, which bounds how many one value can gather.
func (t *Tracker) labelOf(s *strand, at value.Origin) *value.Label {
	s.label = &value.Label{Origin: at, Kind: Agent, Name: fmt.Sprintf("%s %x %x", s.input, s.May, s.Sure), Of: &value.Unknown{}}
	t.strands[s.label.Of], s.machine = s, t.Machine
	return s.label
}

// derived returns the labels of a text that is made from one that has these.
func (t *Tracker) derived(labels []*value.Label, holder *value.Unknown, how link) (made []*value.Label) {
	for _, l := range value.OfKind(labels, Agent) {
		parent := t.strands[l.Of]
		made = value.Union(made, t.child(l, &strand{State: parent.after(how.step), holder: holder, link: how}))
	}
	return made
}

// child completes a strand that comes from that of a label, and returns its labels.
func (t *Tracker) child(of *value.Label, s *strand) []*value.Label {
	s.parent = t.strands[of.Of]
	s.input = s.parent.input
	labels := []*value.Label{t.labelOf(s, of.Origin)}
	if of.Possible {
		return value.Possibly(labels)
	}
	return labels
}

func relabel(u *value.Unknown, agents []*value.Label) {
	u.Labels = value.Union(value.Except(u.Labels, value.Textual), agents)
}

// own returns the strands of u, after giving it some of its own if it shares them.
func (t *Tracker) own(u *value.Unknown) (strands []*strand) {
	labels := value.OfKind(u.Labels, Agent)
	if slices.ContainsFunc(labels, func(l *value.Label) bool { return t.strands[l.Of].holder != u }) {
		labels = t.derived(labels, u, link{step: unchanged})
		relabel(u, labels)
		for _, l := range labels {
			t.strands[l.Of].isCopy = true
		}
	}
	for _, l := range labels {
		strands = append(strands, t.strands[l.Of])
	}
	return strands
}

// holes returns the unknowns with an agent's text in v.
func (t *Tracker) holes(v value.Value) (holes []*value.Unknown) {
	if t.inputs == nil {
		return nil
	}
	t.Walk(v, func(v value.Value) bool {
		if u, ok := v.(*value.Unknown); ok && value.Find(u.Labels, Agent) != nil {
			holes = append(holes, u)
		}
		return true
	})
	return holes
}

// strandsIn returns the strands that a check of v is about.
func (t *Tracker) strandsIn(v value.Value) (strands []*strand) {
	for _, hole := range t.holes(v) {
		if strands = append(strands, t.own(hole)...); hole.Spelled != nil {
			strands = append(strands, t.strandsIn(hole.Spelled)...)
		}
	}
	return strands
}
