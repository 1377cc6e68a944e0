package effects

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/taint"
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// FromAgent says that an agent chooses the text of an input. That may also be a list, a map or a struct, all of whose texts it chooses.
func (r *Run) FromAgent(input *value.Unknown, name string) { r.taint.Mark(input, name, taint.All) }

// PathFromAgent is FromAgent for a path that the host makes absolute, and holds to the agent's roots.
func (r *Run) PathFromAgent(input *value.Unknown, name string) {
	r.taint.Mark(input, name, taint.Confined)
}

// Unjudged is the Doubt about an input that is checked in a way which is not understood.
const Unjudged = "it passes a check that cannot be judged"

// sink is a call that acts on an agent's text, in one of the forms that it can take.
type sink struct {
	*Run
	at   value.Origin
	call external.Call
	args []value.Value
	e    *explorer
}

// watchInjection records where an agent's text is more than data in a value that a call acts on.
func (r *Run) watchInjection(c *interp.Call, call external.Call, use external.Use) {
	used, ours := use.Value.(argument)
	if !ours || !r.taint.IsActive() {
		return
	}
	s := sink{r, c.At, call, c.Args, used.e}
	r.watchNeighbours(value.Tuple{used.v, r.taint.Spell(used.v)}, c.At)
	switch use.Kind {
	case external.Command:
		// Of a library's command only the caller's own words are at hand, and not their places.
		if isStandard(call.Package) || strings.HasPrefix(call.Package, "golang.org/x/sys/") {
			s.command(used.v)
		}
	case external.Statement:
		s.statement(used.v, use.Detail)
	case external.FilePath:
		s.file(used.v)
	case external.Request:
		s.request(used.v)
	}
}

func isStandard(pkg string) bool {
	first, _, _ := strings.Cut(pkg, "/")
	return !strings.Contains(first, ".")
}

// text is a string with its alternatives decided.
type text []value.Piece

// textOf returns the pieces of v, with what is known of the shape of each hole.
func (s sink) textOf(v value.Value) (pieces text) {
	const maxPieces = 1 << 12
	resolved := argument{s.e, v}.resolved()
	if u, ok := resolved.(*value.Unknown); ok && u.Spelled != nil {
		resolved = u.Spelled
	}
	for _, piece := range value.PiecesOf(resolved) {
		switch shape := s.taint.Shape(piece.Hole); {
		case shape != nil && len(pieces) < maxPieces:
			pieces = append(pieces, s.textOf(shape)...)
		case piece.Hole != nil:
			pieces = append(pieces, argument{s.e, nil}.option(piece))
		default:
			pieces = append(pieces, piece)
		}
	}
	return pieces
}

// String leaves out the placeholder wherever the known text holds one, so that each stands for a hole.
func (t text) String() string {
	var b strings.Builder
	for _, piece := range t {
		if piece.Hole != nil {
			b.WriteString(external.Hole)
		}
		b.WriteString(strings.ReplaceAll(piece.Text, external.Hole, "?"))
	}
	return b.String()
}

// spot is one hole in a text.
type spot struct {
	hole          *value.Unknown
	before, after string
}

func (t text) spots() (spots []spot) {
	spelled := strings.Split(t.String(), external.Hole)
	for _, piece := range t {
		if n := len(spots); piece.Hole != nil {
			spots = append(spots, spot{piece.Hole, strings.Join(spelled[:n+1], external.Hole), strings.Join(spelled[n+1:], external.Hole)})
		}
	}
	return spots
}

// danger is what an agent could do from a spot.
type danger struct {
	kind   Kind
	detail string
	// grave has the hazards of which any one is enough. Those in minor do less, for the reason in doubt.
	grave, minor taint.Hazards
	doubt        string
}

// doubted returns the danger as no more than minor.
func (d danger) doubted(why string) danger {
	d.grave, d.minor, d.doubt = 0, d.grave|d.minor, why
	return d
}

// report records the first of the dangers that each input in a hole poses.
func (s sink) report(hole *value.Unknown, dangers ...danger) {
	for _, share := range s.taint.Shares(hole) {
		i := slices.IndexFunc(dangers, func(d danger) bool { return share.May&(d.grave|d.minor) != 0 })
		if i < 0 {
			continue
		}
		d := dangers[i]
		e := Event{Kind: d.kind, Origin: s.at, Detail: d.detail, Input: share.Input, Certain: share.Exact&(d.grave|d.minor) != 0}
		switch {
		case share.Sure&d.grave != 0:
			e.Certain = share.Exact&share.Sure&d.grave != 0
		case d.doubt != onlyProbes && (share.May&d.grave != 0 || share.Sure&d.minor == 0):
			e.Doubt = Unjudged
		default:
			e.Doubt = d.doubt
		}
		if e.Doubt == onlyProbes {
			s.record(e) // no closer look can make more of it
		} else {
			s.suspect(e)
		}
	}
}
