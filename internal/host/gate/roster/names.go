package roster

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/rtakit/rta/internal/host/call"
	"github.com/rtakit/rta/internal/host/record"
)

// recentEntries is how far back the record is read for the names of agents.
const recentEntries = 1000

// Agents returns the names that have connected, sorted. The record adds those that never signed in.
func (r *Roster) Agents() (names []string) {
	servers, _ := r.Servers("") // a name that is left out costs only a warning
	for _, s := range servers {
		names = append(names, s.Agent)
	}
	read := 0
	for e, err := range record.Open(r.own).Backward() {
		if read++; err != nil || read > recentEntries {
			break
		}
		if outcome := call.Outcome(e.Event); outcome == call.Ran || outcome == call.Failed || outcome == call.Refused {
			names = append(names, e.Agent)
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(strings.ToLower(a), strings.ToLower(b)) })
	return slices.CompactFunc(names, strings.EqualFold)
}

// Stranger returns a warning for a name that has never connected, and nothing for any other.
func (r *Roster) Stranger(agent string) []string {
	if servers, _ := r.Servers(agent); len(servers) > 0 || agent == "" {
		return nil
	}
	known := r.Agents()
	warning := "warning: no agent named " + agent + " has ever connected"
	if len(known) == 0 {
		return []string{warning}
	}
	distance := func(name string) int {
		return levenshtein.ComputeDistance(strings.ToLower(name), strings.ToLower(agent))
	}
	nearest := slices.MinFunc(known, func(a, b string) int { return distance(a) - distance(b) })
	if distance(nearest) == 0 {
		return nil
	}
	return []string{warning + "; the nearest name is " + nearest}
}
