package gate_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/internal/host/dirs"
	"github.com/rtakit/rta/internal/host/gate"
	"github.com/rtakit/rta/internal/host/gate/grants"
	"github.com/rtakit/rta/sdk/plugin"
)

var (
	reveal = plugin.Capability{ID: "p.get", Safety: plugin.Write, Reveals: true, NeedsGrant: true, Scope: "scope"}
	moves  = []plugin.Capability{
		{ID: "p.rename", Safety: plugin.Write, Scope: "scope", ScopeAlso: []string{"also"}},
		{ID: "p.replace", Safety: plugin.Destructive, Scope: "scope", ScopeAlso: []string{"also"}},
	}
	places = []string{"a/x", "a/y", "b/x", "c/x", "d"}
)

// holder is an agent's gate, with some grants issued.
type holder struct {
	t    *testing.T
	gate *gate.Gate
}

func holding(t *testing.T, issued []grants.Grant) holder {
	data := t.TempDir()
	expect.NoError(t, grants.Open(data).Issue(time.Hour, issued))
	return holder{t, gate.New(dirs.Dirs{Data: data}, nil)}
}

func (h holder) may(c plugin.Capability, from, to string) bool {
	made := agentCall(c, map[string]any{"scope": from, "also": to})
	made.Entry.Plugin.Capabilities = append([]plugin.Capability{reveal}, moves...)
	_, err := h.gate.Admit(h.t.Context(), made)
	return err == nil
}

// seen returns the places whose record the agent can get to see, by any number of moves.
func (h holder) seen() []string {
	seen := slices.DeleteFunc(slices.Clone(places), func(place string) bool { return !h.may(reveal, place, "") })
	for i := 0; i < len(seen); i++ {
		for _, from := range places {
			if !slices.Contains(seen, from) && (h.may(moves[0], from, seen[i]) || h.may(moves[1], from, seen[i])) {
				seen = append(seen, from)
			}
		}
	}
	slices.Sort(seen)
	return seen
}

func granted(target, record string, uses int) grants.Grant {
	return grants.Grant{Key: grants.Key{Agent: "bot", Target: target, Record: record}, Digest: "new", MaxUses: uses}
}

func TestGrantsThatNameNoRecordAddNothingToWhatAnAgentCanSee(t *testing.T) {
	stillMoved := 0
	for seed := range byte(100) {
		d := make(dice, 40)
		_, _ = rand.NewChaCha8([32]byte{seed}).Read(d)
		record := func() string { return pick(&d, "a/", "b/", "c/", "a/x", "b/x", "d") }
		narrowed := []grants.Grant{granted("p.get", record(), 0)}
		for range pick(&d, 0, 2, 3, 5) {
			narrowed = append(narrowed, granted(pick(&d, "p", "p.rename", "p.replace", "p.get"), record(), 0))
		}
		wide := holding(t, append(slices.Clone(narrowed), granted(pick(&d, "p", "p.rename", "p.replace"), "", 0)))
		without := holding(t, narrowed)
		if got, want := wide.seen(), without.seen(); !slices.Equal(got, want) {
			t.Errorf("a wide grant widens %v to %v, beside %+v", want, got, narrowed)
		}
		if wide.may(moves[0], "a/x", "elsewhere") || wide.may(moves[1], "a/x", "elsewhere") {
			stillMoved++
		}
	}
	if stillMoved != 100 {
		t.Errorf("a wide grant covered a harmless move in only %d cases", stillMoved)
	}
}

func TestAMoveIntoARevealedPlace(t *testing.T) {
	for _, c := range []struct {
		beside grants.Grant
		move   string
		want   bool
	}{
		{granted("p.get", "b/", 0), "b/x a/x", true},
		{granted("p.get", "b/x", 1), "b/x a/x", true},
		{granted("p.get", "b/", 1), "b/x a/x", false},
		{granted("p.get", "b/", 1), "b/x b/y", true},
		{granted("p.rename", "b/x", 0), "b/x a/x", false},
		{granted("p.rename", "a/", 0), "b/x a/x", false},
		{granted("q.get", "b/", 0), "b/x a", false},
		{granted("q.get", "b/", 0), "b/x c/../a/x", false},
		{granted("q.get", "b/", 0), "a/x b/x", true},
	} {
		from, to, _ := strings.Cut(c.move, " ")
		if got := holding(t, []grants.Grant{granted("p", "", 0), granted("p.get", "a/", 0), c.beside}).may(moves[0], from, to); got != c.want {
			t.Errorf("%s beside %+v: got %t", c.move, c.beside.Key, got)
		}
	}
}
