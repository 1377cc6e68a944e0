package grants

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
)

// exposes reports whether the call is a move that would let the agent reveal a
// record that it cannot reveal now. A grant that names no record does not cover
// such a move: nobody who issues one means it to widen a reveal.
func (t table) exposes(d Demand, usable func(Grant) bool) bool {
	destinations := d.destinations()
	if len(destinations) == 0 {
		return false
	}
	held := t.narrowed(d, usable)
	for _, reveal := range held {
		if !d.declares(reveal.Target, func(c plugin.Capability) bool { return c.Reveals }) || d.revealable(reveal, held) {
			continue
		}
		places := d.feeding(reveal.Record, held)
		if slices.ContainsFunc(destinations, func(to Need) bool { return overlapsAny(to.Record, places) }) {
			return true
		}
	}
	return false
}

// narrowed returns the agent's grants that name a record of the call's plugin. They
// are of every profile, since two profiles may well lead to the same records.
func (t table) narrowed(d Demand, usable func(Grant) bool) (held []Grant) {
	for _, g := range t {
		ours := plugin.Namespace(g.Target) == plugin.Namespace(d.Entry.ID) && g.Digest == d.Entry.Plugin.Digest
		if ours && g.Record != "" && strings.EqualFold(g.Agent, d.Agent) && usable(g) {
			held = append(held, g)
		}
	}
	return held
}

func (d Demand) declares(id string, such func(plugin.Capability) bool) bool {
	return slices.ContainsFunc(d.Entry.Plugin.Capabilities, func(c plugin.Capability) bool { return c.ID == id && such(c) })
}

// revealable reports whether the agent can already see all that the call moves, as
// freely as reveal would let it. A few looks into a folder do not show all of it.
func (d Demand) revealable(reveal Grant, held []Grant) bool {
	return !slices.ContainsFunc(d.sources(), func(from Need) bool {
		covers := slices.Collect(covering(from.Record))
		return !slices.ContainsFunc(held, func(g Grant) bool {
			free := g.Target == reveal.Target && g.Profile == d.Profile && (!g.counted() || !IsFolder(g.Record))
			return (free || g == reveal) && slices.Contains(covers, g.Record)
		})
	})
}

// feeding returns the place, and each other from which narrowed grants can move a record on to it.
func (d Demand) feeding(place string, held []Grant) []string {
	var between [][]string // for each kind of move, the places that it may go between
	for _, c := range d.Entry.Plugin.Capabilities {
		if len(c.ScopeAlso) > 0 {
			between = append(between, recordsFor(c, held))
		}
	}
	places := []string{place}
	for {
		i := slices.IndexFunc(between, func(ends []string) bool {
			return slices.ContainsFunc(ends, func(end string) bool { return overlapsAny(end, places) })
		})
		if i < 0 {
			return places
		}
		places, between = append(places, between[i]...), slices.Delete(between, i, i+1)
	}
}

func recordsFor(c plugin.Capability, held []Grant) (records []string) {
	for _, g := range held {
		if slices.Contains(targets(c), g.Target) {
			records = append(records, g.Record)
		}
	}
	return records
}

// overlapsAny errs on the side of yes: a plugin may move a whole folder by its bare name, or resolve a dot segment.
func overlapsAny(record string, places []string) bool {
	asFolder := strings.TrimSuffix(record, "/") + "/"
	return hasDotSegment(record) || slices.ContainsFunc(places, func(place string) bool {
		return place == record || strings.HasPrefix(place, asFolder) || IsFolder(place) && strings.HasPrefix(record, place)
	})
}
