package grant_test

import (
	"encoding/csv"
	"strings"
	"testing"

	"github.com/rtakit/rta/internal/host/hosttest"
)

func TestMain(m *testing.M) { hosttest.Main(m) }

// held returns the agent, target and record of each grant.
func held(t *testing.T, h *hosttest.Home) string {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(h.OK("grant", "list", "-o", "csv"))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	var grants []string
	for _, row := range rows[1:] {
		grants = append(grants, strings.TrimSpace(strings.Join(row[1:4], " ")))
	}
	return strings.Join(grants, ", ")
}

func TestAGrantThatWouldMisleadIsNotMade(t *testing.T) {
	t.Parallel()
	h := hosttest.New(t)
	h.WriteProgram("rta-plugin-stranger", "#!/bin/sh\n")
	for _, c := range []struct {
		exit        int
		want, words string
	}{
		{1, "no capability or plugin", "kv.nosuch"}, {1, "no capability or plugin", "kv_set"}, {1, "rta plugin trust stranger", "stranger"},
		{1, "needs no grant", "kv.list"}, {1, "for people only", "grant.allow"}, {1, "would cover nothing", "sys"},
		{1, "must name a record", "kv.get"}, {1, "a record is empty", "kv.set,"}, {1, "dot segment", "kv.set,good,a/../"},
		{1, "write it kv.rm", "kv,rm,old"}, {1, "write it kv.set", "kv,set"},
		{1, "not an agent's name", "kv.set,--agent=*"},
		{2, "at most 24h", "kv.set,--ttl=25h"}, {2, "with a unit", "kv.set,--ttl=15"}, {2, "at least 1", "kv.set,--max-uses=0"},
	} {
		h.Fails(c.exit, c.want, append([]string{"grant", "allow", "--agent=bot"}, strings.Split(c.words, ",")...)...)
	}
	h.Fails(2, "--agent", "grant", "allow", "kv.set")
	if got := held(t, h); got != "" {
		t.Errorf("held: %s", got)
	}
}

func TestAllowSaysWhatItAmountsTo(t *testing.T) {
	t.Parallel()
	h := hosttest.New(t)
	for words, want := range map[string]string{
		"kv":                           "allowed bot to call kv.set, kv.rename on any record for 15m (grant ",
		"kv.get prod/ --max-uses 1":    "allowed bot to call kv.get on everything under prod/ for 15m, once (grant ",
		"kv.rm a b --ttl 1d --dry-run": "would allow bot to call kv.rm on a for 1d\nwould allow bot to call kv.rm on b for 1d\n",
	} {
		if got := h.OK(strings.Fields("grant allow --agent bot " + words)...); !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestRevokeTakesWhatFits(t *testing.T) {
	t.Parallel()
	h := hosttest.New(t)
	for _, words := range []string{"kv --agent a", "kv.set x y --agent a", "kv.set x --agent b", "net.dns --agent a", "net.dns --agent c"} {
		h.OK(strings.Fields("grant allow " + words)...)
	}
	h.Fails(1, "grant.revoke.which", "grant", "revoke")
	h.Fails(1, "grant.revoke.which", "grant", "revoke", "")
	h.Fails(1, "grant.notfound", "grant", "revoke", "kv.rm")
	// Nothing is revoked, and the agent can still make the call.
	if said := h.Fails(1, "grant.notfound", "grant", "revoke", "kv.rename", "z"); strings.Count(said, "a wider grant stays: kv for a") != 1 || strings.Contains(said, "kv.set") {
		t.Errorf("said %q", said)
	}
	id := strings.Fields(strings.Split(h.OK("grant", "list", "--agent", "c"), "\n")[1])[0]
	for _, c := range []struct{ words, said, left string }{
		{id, "revoked net.dns for c", "a kv, a kv.set x, a kv.set y, a net.dns, b kv.set x"},
		{"kv.set x --agent a", "a wider grant stays: kv for a", "a kv, a kv.set y, a net.dns, b kv.set x"},
		{"kv --agent a", "revoked kv.set on y", "a net.dns, b kv.set x"},
		{"--all", "revoked kv.set on x for b", ""},
	} {
		if said := h.OK(strings.Fields("grant revoke " + c.words)...); !strings.Contains(said, c.said) || held(t, h) != c.left {
			t.Errorf("revoking %s said %q and left %s", c.words, said, held(t, h))
		}
	}
}
