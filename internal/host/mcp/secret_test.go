package mcp_test

import (
	"strings"
	"testing"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/internal/host/config"
	"github.com/rtakit/rta/internal/sdk/input"
)

const storedCodes = `    gate-code: {kv: base}
profiles:
  staging:
    ranch:
      gate-code:
        kv: staging/gate
  prod:
    ranch: {gate-code.kv: prod/gate}
`

func TestEachProfileHasItsOwnSecret(t *testing.T) {
	w := newWorld(t)
	w.configure(storedCodes)
	for _, key := range []string{"base", "staging/gate", "prod/gate"} {
		w.OK("kv", "set", key, "sesame-for-"+key)
	}
	w.OK("doctor")
	shown := w.OK("ranch", "unlock")
	w.Env = append(w.Env, "RTA_RANCH_GATE_CODE=sesame-for-environment")
	staging := w.agent("--profile", "staging")
	shown += w.OK("ranch", "unlock") + w.OK("ranch", "unlock", "--profile", "prod") + staging.OK("ranch_unlock", args{"gate-code": "mine"}).Text
	w.OK("kv", "set", "staging/gate", "sesame-for-later")
	shown += staging.OK("ranch_unlock", nil).Text
	equal(t, strings.Fields(strings.ReplaceAll(expect.File(t, w.Work+"/trace"), "sesame-for-", "")), []string{"base", "environment", "prod/gate", "staging/gate", "later"})
	expect.Lacks(t, shown+expect.File(t, w.Data+"/record/current.jsonl"), "sesame")

	// A key that is gone does not let another profile's secret in.
	w.OK("kv", "rm", "staging/gate", "--yes")
	expect.Lacks(t, staging.Fails(input.CodeStored, "ranch_unlock", nil).Text, "staging/gate")
	expect.Contains(t, w.Fails(1, input.CodeStored, "ranch", "unlock", "--profile", "staging"), "rta kv set staging/gate")
	expect.Contains(t, w.Run("doctor").Stdout, `:9: profiles.staging.ranch.gate-code.kv: there is no key "staging/gate"`)
	staging.OK("ranch_count", nil)
	expect.Contains(t, w.OK("explain", "ranch.unlock"), "config plugins.ranch.gate-code.kv")
}

func TestASecretInTheConfigIsToldWhereItBelongs(t *testing.T) {
	w := newWorld(t)
	for line, want := range map[string]string{
		"gate-code: hunter2":          "store it with `rta kv set ranch/gate-code`, and write `gate-code: {kv: ranch/gate-code}` here",
		"gate-code: {vault: hunter2}": ":4: plugins.ranch.gate-code is a secret",
		"code: hunter2":               "the caller's to give",
		"code: {kv: hunter2}":         "the caller's to give",
		"gate-code: {kv: [hunter2]}":  "must be one key of the kv store",
	} {
		w.configure("    " + line + "\n")
		said := w.Fails(1, config.Code, "ranch", "unlock")
		expect.Contains(t, said, want)
		expect.Lacks(t, said+w.Run("doctor").Stdout, "hunter2")
	}
}
