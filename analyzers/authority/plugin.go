package authority

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
)

func (r recorder) plugin(v versions) {
	p := both[plugin.Plugin]{whole(v.before), whole(v.after)}
	r.needs(p)
	r.renamed(p)
	before, after := capabilitiesOf(p.before), capabilitiesOf(p.after)
	for _, id := range after.names {
		r, now := r.about(id), after.byName[id]
		if then, ok := before.byName[id]; ok {
			r.capability(both[plugin.Capability]{then, now})
			continue
		}
		kind, message := r.novelty(now)
		r.addIfSure(before.complete, kind, message)
	}
	for _, id := range without(before.names, after.names) {
		r.about(id).addIfSure(after.complete, Breaks, "the "+r.words.capability+" is removed")
	}
	r.unknowns(p.before, "at the ref")
	r.unknowns(p.after, "in the working tree")
}

func (r recorder) about(capability string) recorder {
	r.subject.Capability = capability
	return r
}

func capabilitiesOf(p part[plugin.Plugin]) list[plugin.Capability] {
	return listOf(p, "Capabilities", p.value.Capabilities, "ID", func(c plugin.Capability) string { return c.ID })
}

func (r recorder) needs(p both[plugin.Plugin]) {
	for _, need := range without(knownNeeds(p.after), p.before.value.Needs) {
		r.addIfSure(p.before.known("Needs"), Widens, fmt.Sprintf("the plugin now needs the %q credentials", need))
	}
	for _, need := range without(knownNeeds(p.before), p.after.value.Needs) {
		r.addIfSure(p.after.known("Needs"), Other, fmt.Sprintf("the plugin no longer needs the %q credentials", need))
	}
}

func knownNeeds(p part[plugin.Plugin]) (needs []plugin.Need) {
	for i, need := range p.value.Needs {
		if p.known(fmt.Sprintf("Needs[%d]", i)) {
			needs = append(needs, need)
		}
	}
	return needs
}

// novelty judges a new capability.
func (r recorder) novelty(p part[plugin.Capability]) (Kind, string) {
	switch c := p.value; {
	case c.HumanOnly:
		return Other, "a new capability, for people only"
	case !p.known("HumanOnly") || !p.known("Reveals") || !p.known("Safety") || !p.known("NeedsGrant"):
		return Unknown, "a new " + r.words.capability + ", whose gate could not be evaluated"
	case c.Reveals:
		return Widens, "a new tool that reveals a secret"
	case c.Safety == plugin.Read && !c.NeedsGrant:
		return Widens, "a new tool that " + r.words.free
	}
	return Other, "a new tool, which " + r.words.gated
}

// unknowns names all that could not be compared, under its capability where that has a name.
func (r recorder) unknowns(p part[plugin.Plugin], side string) {
	report := func(r recorder, paths []string) {
		if len(paths) > 0 {
			r.add(Unknown, "%s could not be evaluated %s", quoted(paths), side)
		}
	}
	rest := p.unknown
	for i, c := range p.value.Capabilities {
		at := fmt.Sprintf(".Capabilities[%d]", i)
		if len(rest) == 0 || slices.Contains(rest, at) || slices.Contains(rest, at+".ID") {
			continue
		}
		report(r.about(c.ID), byElement(rest, "Capabilities")[strconv.Itoa(i)])
		rest = slices.DeleteFunc(slices.Clone(rest), func(path string) bool { return under(path, at) })
	}
	report(r, rest)
}

func quoted(paths []string) string {
	words := make([]string, len(paths))
	for i, path := range paths {
		if words[i] = strconv.Quote(strings.TrimPrefix(path, ".")); path == "" {
			words[i] = "the whole declaration"
		}
	}
	return strings.Join(words, ", ")
}
