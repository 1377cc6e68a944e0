package effects

import (
	"slices"
	"strconv"

	"github.com/rtakit/rta/analyzers/internal/interp/stdlib"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// Shows records what is sensitive in a value that a reader sees. certain is false if a mask may hide it.
func (r *Run) Shows(v value.Value, at value.Origin, certain bool) {
	for _, label := range r.Labels(v) {
		kind, what := r.disclosure(label)
		switch at, certain := at.Or(label.Origin), certain && !label.Possible; {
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
