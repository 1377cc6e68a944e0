package grant

import (
	"slices"
	"strings"
	"time"

	"github.com/rtakit/rta/internal/host/call"
	"github.com/rtakit/rta/internal/host/catalog"
	"github.com/rtakit/rta/internal/host/gate/grants"
	"github.com/rtakit/rta/internal/host/record"
)

const (
	// lookBack is how much of the record is searched for moves.
	lookBack = 30 * 24 * time.Hour
	maxMoves = 10
)

// movedIn names what the agent itself has put where these grants let it reveal.
// The gate could not object to that move, since the place was not revealable yet.
func (h handlers) movedIn(t target, drafts []grants.Grant) (warnings []string) {
	if !t.covered[0].Reveals {
		return nil
	}
	for e, err := range record.Open(h.roster.Own()).Backward() {
		if err != nil || len(warnings) == maxMoves || e.Event != record.Damaged && time.Since(e.Time) > lookBack {
			break
		}
		if from, to, ok := move(t.covered[0].Plugin, e); ok && covered(drafts, e.Agent, to) && !covered(drafts, e.Agent, from) {
			warnings = append(warnings, "warning: this reveals what "+e.Agent+" moved from "+from+" to "+to+" on "+e.Time.Local().Format(time.DateTime))
		}
	}
	return warnings
}

// move returns the two ends of the move that an entry records, if it does.
func move(p *catalog.Plugin, e record.Entry) (from, to string, ok bool) {
	for _, c := range p.Capabilities {
		if c.ID == e.Target && len(c.ScopeAlso) > 0 && e.Event == string(call.Ran) {
			return e.Inputs[c.Scope], e.Inputs[c.ScopeAlso[0]], true
		}
	}
	return "", "", false
}

func covered(drafts []grants.Grant, agent, spelled string) bool {
	return slices.ContainsFunc(drafts, func(g grants.Grant) bool {
		return g.Includes(grants.Key{Agent: agent, Target: g.Target, Record: strings.Trim(spelled, `"`), Profile: g.Profile})
	})
}
