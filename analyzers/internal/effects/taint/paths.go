package taint

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// Confined is what is left to a path that has been made absolute, and held to some directories.
const Confined = All &^ (leading | dots | unclean | unconfined)

var cleaning = link{dropping(unclean), unchanged}

func pathRules() map[string]rule {
	all := map[string]rule{
		"path/filepath Abs EvalSymlinks": edits(cleaning),
		// The way from a directory climbs if the path is anywhere else.
		"path/filepath Rel": transform(1, link{dropping(unclean | LeadingSlash), func(gone Hazards) Hazards {
			if gone&dots != 0 {
				return gone | LeadingSlash
			}
			return gone &^ LeadingSlash
		}}),
		"path/filepath Localize": func(c call) {
			parses(0, dots|LeadingSlash)(c)
			c.derive(0, 0, link{step: dropping(dots | LeadingSlash)})
		},
	}
	name := link{step: then(inPart, dropping(Chars("/")|dots))}
	for _, pkg := range []string{"path", "path/filepath"} {
		all[pkg+" Join Clean"] = func(call) {}
		all[pkg+" Base"] = transform(0, name)
		all[pkg+" Ext"] = transform(0, link{step: dropping(Chars("/") | dots | leading)})
		all[pkg+" Dir"] = edits(link{cleaning.step, func(gone Hazards) Hazards { return gone & (dots | leading) }})
		all[pkg+" Split"] = func(c call) { c.derive(0, 0, link{step: unchanged}); c.derive(1, 0, name) }
	}
	return all
}

// withSlashes is the step that puts slashes between the elements of a list.
func withSlashes(h Hazards) Hazards {
	if h&dots == 0 {
		return h
	}
	return h | Chars("/") | Climbs
}

func cleansPath(callee *ir.Callee) bool {
	return strings.HasPrefix(callee.Package, "path") && (callee.Name == "Join" || callee.Name == "Clean")
}

// cleaned returns a path in which each of an agent's parts is known to have been cleaned.
func (t *Tracker) cleaned(path value.Value) value.Value {
	return t.Map(path, func(path value.Value) value.Value {
		if !t.Holds(path) {
			return path
		}
		pieces := slices.Clone(value.PiecesOf(path))
		for i, piece := range pieces {
			if piece.Hole == nil || !t.Holds(piece.Hole) {
				continue
			}
			how, name := cleaning, "cleaned"
			if before := value.Spell(pieces[:i]); before != "" && strings.Trim(before, "/") == "" {
				// Nothing is above the root.
				how, name = link{step: dropping(unclean | dots)}, "rooted"
			}
			t.own(piece.Hole)
			pieces[i].Hole = t.copyOf(piece.Hole, name, func(made *value.Unknown) []*value.Label { return t.derived(piece.Hole.Labels, made, how) })
		}
		return value.Join(value.OriginOf(path), pieces)
	})
}

// underDirectory guards a cleaned path with the decision that it has some prefix.
func (c call) underDirectory(has value.Decision, prefix string) {
	for _, s := range c.strandsIn(c.arg(0)) {
		switch {
		case s.May&unclean != 0:
			if strings.HasPrefix(prefix, "/") || strings.HasPrefix(prefix, external.Hole) {
				s.add(guard{holds: has, rulesOut: LeadingSlash})
			}
		case prefix == ".." || prefix == "../" || prefix == ".":
			s.add(guard{holds: has.Not(), rulesOut: dots})
		case strings.HasSuffix(prefix, "/"):
			s.add(guard{holds: has, rulesOut: dots | LeadingSlash})
		default:
			// Without its last slash, a directory's name also starts those of its neighbours.
			s.add(guard{holds: has, mayRuleOut: dots | LeadingSlash})
		}
	}
}
