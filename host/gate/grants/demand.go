package grants

import (
	"fmt"
	"iter"
	"slices"

	"github.com/rtakit/rta/host/catalog"
	"github.com/rtakit/rta/sdk/plugin"
)

// Demand is a call that needs grants.
type Demand struct {
	Agent string
	Entry catalog.Entry
	// Values is what the handler will get.
	Values map[string]any
}

// Need is one thing about a call that a grant must cover.
type Need struct {
	// Input names where Record comes from. It is empty for a capability with no Scope.
	Input string
	// Record is empty when the call names none. No narrowed grant covers that.
	Record string
}

// ByName reports whether only a grant that names the capability covers it.
func ByName(c plugin.Capability) bool { return c.Safety == plugin.Destructive || c.Reveals }

func (d Demand) needs() []Need {
	needs := d.named(d.Entry.Scope)
	if len(needs) == 0 {
		needs = []Need{{Input: d.Entry.Scope}}
	}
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
			needs = append(needs, Need{input, record})
		}
	default:
		// A handler cannot tell empty text from an input that was left out.
		if record := fmt.Sprint(value); record != "" {
			needs = append(needs, Need{input, record})
		}
	}
	return needs
}

// keys yields the key of each grant that would cover the record, narrowest first.
func (d Demand) keys(record string) iter.Seq[Key] {
	records, targets := slices.Collect(covering(record)), []string{d.Entry.ID}
	if !d.Entry.Reveals {
		records = append(records, "")
	}
	if !ByName(d.Entry.Capability) {
		targets = append(targets, plugin.Namespace(d.Entry.ID))
	}
	return func(yield func(Key) bool) {
		for _, record := range records {
			for _, target := range targets {
				if !yield(Key{d.Agent, target, record}) {
					return
				}
			}
		}
	}
}

// cover picks a grant for each of the call's needs, or returns the needs that have none.
func (t table) cover(d Demand, usable func(Grant) bool) (chosen []Grant, lacking []Need) {
	for _, need := range d.needs() {
		switch g, ok := t.choose(d, need.Record, chosen, usable); {
		case !ok:
			lacking = append(lacking, need)
		case !slices.Contains(chosen, g):
			chosen = append(chosen, g)
		}
	}
	return chosen, lacking
}

// choose prefers a grant that costs no further use.
func (t table) choose(d Demand, record string, chosen []Grant, usable func(Grant) bool) (best Grant, found bool) {
	for key := range d.keys(record) {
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
