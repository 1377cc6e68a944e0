package mcp_test

import (
	"strings"
	"testing"

	"github.com/rtakit/rta/internal/expect"
)

func TestCompletionKnowsTheStores(t *testing.T) {
	w := newWorld(t)
	w.configure(twoProfiles)
	for _, key := range []string{"prod/eu/db", "two words", "$(touch ran)", "--yes"} {
		w.OK("kv", "set", "--", key, "hunter2")
	}
	w.OK("lock", "add", "other")
	w.grant("kv.get", "prod/")
	w.agent("--consent").Go(t.Context(), "ranch_sweep", nil)
	id := w.pending()
	for line, want := range map[string]string{
		"kv get ":                     "prod/eu/db|two words",
		"kv rename t":                 "two words",
		"kv set prod/eu/db ":          "",
		"kv list ":                    "prod/|prod/eu/|prod/eu/db|two words",
		"grant allow kv.get p":        "prod/|prod/eu/|prod/eu/db",
		"grant allow kv":              "kv|kv.get|kv.set|kv.rename|kv.rm",
		"grant allow ranch.s":         "ranch.sweep|ranch.sell",
		"grant allow kv --agent ":     "bot",
		"grant allow kv --profile s":  "staging",
		"grant revoke ":               "kv.get",
		"grant revoke kv.get ":        "prod/",
		"agent allow ":                id,
		"agent deny ":                 id,
		"agent log --target kv.l":     "kv.list",
		"agent log --agent ":          "bot",
		"lock add ":                   "bot",
		"lock rm ":                    "other",
		"lock rm other ":              "",
		"mcp serve --as ":             "bot",
		"ranch count --profile prod ": "",
	} {
		offered, _, _ := strings.Cut("\n"+w.OK(append([]string{"__completeNoDesc"}, strings.Split(line, " ")...)...), "\n:4")
		if got := strings.ReplaceAll(strings.TrimSpace(offered), "\n", "|"); got != want {
			t.Errorf("%q offers %q, want %q", line, got, want)
		}
	}
	expect.Contains(t, w.OK("__complete", "agent", "allow", ""), id+"\tbot ranch.sweep")
}
