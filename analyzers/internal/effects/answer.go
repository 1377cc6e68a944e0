package effects

import (
	"slices"
	"strconv"

	"github.com/rtakit/rta/analyzers/internal/interp/stdlib"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// Shows records what is sensitive in a value that a reader sees. certain is false if a mask may hide it.
func (r *Run) Shows(v value.Value, at value.Origin, certain bool) {
	r.shown(v)
	r.watchNeighbours(v, at)
	labels := r.Labels(v)
	if environ := value.Find(labels, stdlib.Environ); environ != nil {
		r.Observe(ReadsMachine, environ.Origin, "os.Environ")
	}
	usual := labels
	if value.Through(labels, value.Confidential) != nil {
		usual = r.usualLabels(v)
	}
	for _, label := range labels {
		kind, what := r.disclosure(label)
		switch at, certain := at.Or(label.Origin), certain && !label.Possible && slices.Contains(usual, label); {
		case what == "":
		case label.Kind == credential && r.DryRun:
			r.Suspect(IssuesInDryRun, at, what, certain)
		case r.root.Class != ReadOnly:
		case label.Kind == stdlib.Environ && r.Questioned(isFromEnviron):
			// A handler that branches on the entries picks or masks some, and may return no dump.
			r.record(Event{Kind: kind, Origin: at, Detail: what})
		default:
			r.Suspect(kind, at, what, certain)
		}
	}
}

func (*Run) disclosure(label *value.Label) (kind Kind, what string) {
	switch label.Kind {
	case Secret:
		return Discloses, "the Secret input " + strconv.Quote(label.Name)
	case stdlib.Environ:
		return Discloses, "the whole environment"
	case stdlib.Signature:
		return Discloses, "a signature made with a private key"
	case credential:
		return Discloses, label.Name
	case stored:
		return DisclosesStored, label.Name
	}
	return 0, ""
}

// isFromEnviron tells an entry of the environment, or a test of one.
func isFromEnviron(u *value.Unknown) bool {
	return u.Source != nil && (u.Source.Callee.Key == "os.Environ" || slices.ContainsFunc(u.Source.Args, func(arg value.Value) bool {
		tested, ok := arg.(*value.Unknown)
		return ok && isFromEnviron(tested)
	}))
}

// usualLabels returns those that v has unless an input spells a flag. Code that masks the word
// after "--password" can be misled by such an input, which is worth no more than a note.
func (r *Run) usualLabels(v value.Value) (labels []*value.Label) {
	spellsFlag := r.Equalities(func(u *value.Unknown, constant value.Value) bool {
		word, _ := value.AsString(constant)
		return u.Options == nil && isRequestValue(u) && len(word) > 1 && word[0] == '-'
	})
	var supposing func(rest []value.Decision)
	supposing = func(rest []value.Decision) {
		if len(rest) == 0 {
			labels = r.Labels(v)
		} else {
			r.Suppose(rest[0].Not(), func() { supposing(rest[1:]) })
		}
	}
	supposing(spellsFlag)
	return labels
}
