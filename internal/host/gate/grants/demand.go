package grants

import (
	"fmt"
	"iter"
	"slices"

	"github.com/rtakit/rta/internal/host/catalog"
	"github.com/rtakit/rta/sdk/plugin"
)

// Demand is a call that needs grants.
type Demand struct {
	Agent string
	Entry catalog.Entry
	// Values is what the handler will get.
	Values map[string]any
	// Profile is the server's.
	Profile string
}

// Need is one thing about a call that a grant must cover.
type Need struct {
	// Input names where Record comes from. It is empty for a capability with no Scope.
	Input string
	// Record is empty when the call names none. No narrowed grant covers that.
	Record string
	// Exposing says that the call moves a record to where the agent may reveal it, which only a narrowed grant covers.
	Exposing bool
}

// ByName reports whether only a grant that names the capability covers it.
func ByName(c plugin.Capability) bool { return c.Safety == plugin.Destructive || c.Reveals }

// targets returns those of the grants that can cover the capability, narrowest first.
func targets(c plugin.Capability) []string {
	if ByName(c) {
		return []string{c.ID}
	}
	return []string{c.ID, plugin.Namespace(c.ID)}
}

func (d Demand) sources() []Need {
	if needs := d.named(d.Entry.Scope); len(needs) > 0 {
		return needs
	}
	return []Need{{Input: d.Entry.Scope}}
}

func (d Demand) destinations() (needs []Need) {
	for _, input := range d.Entry.ScopeAlso {
		needs = append(needs, d.named(input)...)
	}
	return needs
}

func (d Demand) named(input string) (needs []Need) {
	switch value := d.Values[input].(type) {
	case nil:
	case []string:
		for _, record := range value {
			needs = append(needs, Need{Input: input, Record: record})
		}
	default:
		// A handler cannot tell empty text from an input that was left out.
		if record := fmt.Sprint(value); record != "" {
			needs = append(needs, Need{Input: input, Record: record})
		}
	}
	return needs
}

// keys yields the key of each grant that would cover the need, narrowest first.
func (d Demand) keys(need Need) iter.Seq[Key] {
	records := slices.Collect(covering(need.Record))
	if !d.Entry.Reveals && !need.Exposing {
		records = append(records, "")
	}
	return func(yield func(Key) bool) {
		for _, record := range records {
			for _, target := range targets(d.Entry.Capability) {
				if !yield(Key{d.Agent, target, record, d.Profile}.folded()) {
					return
				}
			}
		}
	}
}

// cover picks a grant for each of the call's needs, or returns the needs that have none.
func (t table) cover(d Demand, usable func(Grant) bool) (chosen []Grant, lacking []Need) {
	exposing := t.exposes(d, usable)
	for _, need := range append(d.sources(), d.destinations()...) {
		need.Exposing = exposing
		switch g, ok := t.choose(d, need, chosen, usable); {
		case !ok:
			lacking = append(lacking, need)
		case !slices.Contains(chosen, g):
			chosen = append(chosen, g)
		}
	}
	return chosen, lacking
}

// choose prefers a grant that costs no further use.
func (t table) choose(d Demand, need Need, chosen []Grant, usable func(Grant) bool) (best Grant, found bool) {
	for key := range d.keys(need) {
		switch g, ok := t[key]; {
		case !ok || g.Digest != d.Entry.Plugin.Digest || !usable(g):
		case !g.counted() || slices.Contains(chosen, g):
			return g, true
		case !found:
			best, found = g, true
		}
	}
	return best, found
}
