package gate_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/internal/host/call"
	"github.com/rtakit/rta/internal/host/catalog"
	"github.com/rtakit/rta/internal/host/dirs"
	"github.com/rtakit/rta/internal/host/gate"
	"github.com/rtakit/rta/internal/host/gate/grants"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// allowed is the model. The call's records are its Scope's, or "" for none, and its ScopeAlso's.
func allowed(all []grants.Standing, c *call.Call, records []string) bool {
	return c.Entry.Safety == plugin.Read && !c.Entry.NeedsGrant || !slices.ContainsFunc(records, func(record string) bool {
		return !slices.ContainsFunc(all, func(g grants.Standing) bool {
			inFolder := strings.HasSuffix(g.Record, "/") && strings.HasPrefix(record, g.Record) && !strings.Contains(record, "..")
			return strings.EqualFold(g.Agent, c.Agent) && g.Profile == c.Profile && g.Digest == c.Entry.Plugin.Digest && (g.MaxUses == 0 || g.Left > 0) &&
				(g.Target == c.ID || g.Target == "p" && c.Entry.Safety != plugin.Destructive && !c.Entry.Reveals) &&
				(g.Record == "" && !c.Entry.Reveals || g.Record != "" && g.Record == record || inFolder)
		})
	})
}

// dice makes choices from bytes, which come from a seed or from the fuzzer.
type dice []byte

func pick[T any](d *dice, choices ...T) T {
	if len(*d) == 0 {
		return choices[0]
	}
	choice := choices[int((*d)[0])%len(choices)]
	*d = (*d)[1:]
	return choice
}

func (d *dice) record() string {
	return pick(d, "a", "b", "a/", "a/x", "a/x/", "a/x/y", "ab", "a/../b", "b/x", "A")
}

func (d *dice) profile() string { return pick(d, "", "", "", "", "staging") }

func (d *dice) grant() grants.Grant {
	key := grants.Key{Agent: pick(d, "bot", "bot", "BOT", "other"), Target: pick(d, "p.x", "p.x", "p", "p", "p.y", "q"), Record: pick(d, d.record(), d.record(), "a/", "")}
	key.Profile = d.profile()
	return grants.Grant{Key: key, Digest: pick(d, "new", "new", "new", "old"), MaxUses: pick(d, 0, 0, 1, 2)}
}

func (d *dice) call() (*call.Call, []string) {
	c := plugin.Capability{ID: pick(d, "p.x", "p.x", "p.y"), Safety: pick(d, plugin.Write, plugin.Destructive, plugin.Read), NeedsGrant: pick(d, true, false)}
	values, records := map[string]any{"other": "a"}, []string{""}
	if pick(d, true, true, true, false) {
		c.Scope, c.Reveals = "scope", c.NeedsGrant && c.Safety != plugin.Read && pick(d, true, false)
		values["scope"], records = d.scope()
	}
	if c.Scope != "" && pick(d, true, false) {
		c.ScopeAlso, values["also"] = []string{"also"}, d.record()
		records = append(records, values["also"].(string))
	}
	made := agentCall(c, values)
	made.Profile = d.profile()
	return made, records
}

func (d *dice) scope() (value any, records []string) {
	one, two := d.record(), pick(d, d.record(), "")
	switch pick(d, "text", "text", "list", "none") {
	case "text":
		return one, []string{one}
	case "list":
		return []string{one, two}, []string{one, two}
	}
	return pick[any](d, nil, "", []string{}), []string{""}
}

func agentCall(c plugin.Capability, values map[string]any) *call.Call {
	return &call.Call{
		Request: call.Request{Caller: call.Caller{Surface: plugin.SurfaceMCP, Agent: "bot"}, ID: c.ID},
		Entry:   catalog.Entry{Capability: c, Plugin: &catalog.Plugin{Digest: "new"}}, Values: values,
	}
}

// play issues some grants, makes calls until the dice run out, and counts the gated ones by verdict.
func play(t *testing.T, d dice, verdicts map[bool]int) {
	data := t.TempDir()
	store, g := grants.Open(data), gate.New(dirs.Dirs{Data: data}, nil)
	issued := make([]grants.Grant, pick(&d, 1, 3, 6, 9))
	for i := range issued {
		issued[i] = d.grant()
	}
	expect.NoError(t, store.Issue(time.Hour, issued))
	for len(d) > 0 {
		c, records := d.call()
		before := list(t, store)
		permit, err := g.Admit(t.Context(), c)
		if want := allowed(before, c, records); want != (err == nil) || !want && view.AsError(err).Code != gate.CodeGrant {
			t.Fatalf("got %v, want allowed %t\ncall %+v %v\ngrants %+v", err, want, c.Entry.Capability, c.Values, before)
		}
		checkSpending(t, before, list(t, store), permit)
		if c.Entry.Gated() {
			verdicts[err == nil]++
		}
	}
}

// checkSpending requires that exactly the counted grants in the permit lost one use each.
func checkSpending(t *testing.T, before, after []grants.Standing, permit call.Permit) {
	for i, g := range before {
		if g.MaxUses > 0 && strings.Contains(permit.Basis, g.ID) {
			g.Left--
		}
		if after[i].Left != g.Left || g.Left < 0 {
			t.Fatalf("on the basis %q, %+v became %+v", permit.Basis, before[i], after[i])
		}
	}
}

func TestGateAgreesWithTheModel(t *testing.T) {
	verdicts := map[bool]int{}
	for seed := range byte(200) {
		d := make(dice, 600)
		_, _ = rand.NewChaCha8([32]byte{seed}).Read(d)
		t.Run(fmt.Sprint(seed), func(t *testing.T) { play(t, d, verdicts) })
	}
	if verdicts[true] < 500 || verdicts[false] < 500 {
		t.Errorf("too few calls of each verdict to tell: %v", verdicts)
	}
}

func FuzzGate(f *testing.F) {
	f.Add([]byte("any bytes at all make some grants and then some calls, the more the better"))
	f.Fuzz(func(t *testing.T, d []byte) { play(t, d, map[bool]int{}) })
}

func list(t *testing.T, s *grants.Store) []grants.Standing {
	t.Helper()
	all, err := s.List()
	expect.NoError(t, err)
	return all
}
