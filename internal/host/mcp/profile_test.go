package mcp_test

import (
	"strings"
	"testing"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/internal/host/config"
	"github.com/rtakit/rta/internal/host/gate"
)

const twoProfiles = "    barn: base\nprofiles:\n  staging:\n    ranch: {barn: green}\n  prod:\n    ranch: {barn: blue}\n"

func TestAGrantIsBoundToItsProfile(t *testing.T) {
	w := newWorld(t)
	w.configure(twoProfiles)
	staging, prod, plain := w.agent("--profile", "staging"), w.agent("--profile", "prod"), w.agent()
	daisy := args{"name": "daisy"}
	expect.Contains(t, w.OK("grant", "allow", "ranch.sell", "daisy", "--agent", "bot", "--profile", "staging"), "in the profile staging")
	refusal := prod.Fails(gate.CodeGrant, "ranch_sell", daisy)
	plain.Fails(gate.CodeGrant, "ranch_sell", daisy)
	staging.OK("ranch_sell", daisy)

	w.grant("ranch.sweep")
	plain.OK("ranch_sweep", nil)
	staging.Fails(gate.CodeGrant, "ranch_sweep", nil)

	expect.Contains(t, refusal.Message, "in the profile prod")
	equal(t, w.Wait(w.Program("/bin/sh", "-c", strings.Split(refusal.Hint, "`")[1])).Stderr, "")
	prod.OK("ranch_sell", daisy)
	equal(t, w.rows("grant list", "Target", "Profile"), []string{"ranch.sell prod", "ranch.sell staging", "ranch.sweep"})

	unconfigured := w.with("RTA_CONFIG=/dev/null") // a profile that is gone can still be revoked from
	unconfigured.OK("grant", "revoke", "--profile", "prod")
	prod.Fails(gate.CodeGrant, "ranch_sell", daisy)
	staging.OK("ranch_sell", daisy)
	equal(t, w.rows("agent log --profile prod", "Event", "Profile"), []string{"refused prod", "grant allow prod", "ran prod", "grant revoke prod", "refused prod"})

	unconfigured.Fails(1, "core.profile.unknown", "grant", "allow", "ranch.sweep", "--agent", "bot", "--profile", "prod")
	w.Fails(2, "the name is empty", "grant", "allow", "ranch.sweep", "--agent", "bot", "--profile", "")
}

func TestAPersonIsToldTheProfile(t *testing.T) {
	w := newWorld(t)
	w.configure(twoProfiles)
	answer := w.agent("--profile", "prod", "--consent").Go(t.Context(), "ranch_sweep", nil)
	id := w.pending()
	equal(t, w.rows("agent pending", "Profile"), []string{"prod"})
	expect.Contains(t, w.OK("agent", "deny", id), "in the profile prod")
	<-answer

	term := w.Terminal("ranch", "sell", "--name", "daisy", "--profile", "prod")
	term.Expect("[y/N]")
	expect.Contains(t, term.Output(), "in the profile prod is destructive")
	term.Type("n\n")
	equal(t, term.Wait(), 3)
}

func TestNoCommandAcceptsASwitchThatItIgnores(t *testing.T) {
	w := newWorld(t)
	w.configure(twoProfiles)
	for given, commands := range map[string][]string{
		"--profile=prod": {"lock add bot", "kv set db x", "kv list", "agent pending", "sys ps", "doctor", "explain", "plugin list", "plugin untrust ranch", "plugin dev", "completion bash"},
		"--dry-run":      {"doctor", "explain", "plugin list", "plugin dev", "mcp serve --as bot"},
		"--yes":          {"", "doctor", "plugin untrust ranch", "mcp serve --as bot"},
	} {
		name, _, _ := strings.Cut(given, "=")
		for _, command := range commands {
			expect.Contains(t, w.Fails(2, "core.usage", append(strings.Fields(command), given)...), name+" would have no effect")
		}
	}
	expect.Lacks(t, w.OK("kv", "list", "--help")+w.OK("doctor", "--help"), "--profile")
	expect.Contains(t, w.OK("ranch", "count", "--help"), "--profile")
	equal(t, w.rows("lock list", "Agent"), nil)
}

func TestABlankInAProfileDoesNotFallThrough(t *testing.T) {
	w := newWorld(t)
	for profile, want := range map[string]string{
		"\n    ranch:\n      barn:\n":                        ":8: profiles.staging.ranch.barn has no value",
		"\n    ranch:\n      field: north\n      barn: ~\n":  ":9: profiles.staging.ranch.barn has no value",
		"\n    ranch:\n      field: north\n      bran:\n":    ":9: profiles.staging.ranch.bran has no value",
		"\n    ranch:\n      <<: {barn: red}\n      barn:\n": ":9: profiles.staging.ranch.barn has no value",
		"\n    ranch:\n":    ":7: profiles.staging.ranch has no value",
		"\n    ranch: {}\n": ":7: profiles.staging.ranch has no value",
		"\n":                ":6: profiles.staging has no value",
	} {
		w.configure("    barn: production\nprofiles:\n  staging:" + profile)
		expect.Contains(t, w.Fails(1, config.Code, "ranch", "count", "--profile", "staging"), want)
		expect.Contains(t, w.Fails(1, config.Code, "mcp", "serve", "--as", "bot", "--profile", "staging"), want)
		expect.Contains(t, w.Run("doctor").Stdout, want)
		expect.Contains(t, w.OK("ranch", "count"), "production")
	}
}

func TestAServersProfileThatOmitsAPluginDoesNotFallThrough(t *testing.T) {
	w := newWorld(t)
	w.configure("    barn: production\nprofiles:\n  staging:\n    rnach: {barn: green}\n")
	bot := w.agent("--profile", "staging")
	bot.Fails(config.CodeEmptyProfile, "ranch_count", nil)
	bot.OK("kv_list", nil)
	bot.Fails(gate.CodeGrant, "net_dns", args{"name": "no such"}) // nothing is set for it

	w.Configure("profiles:\n  prod:\n    ranch: {barn: blue}\n  staging:\n    rnach: {barn: green}\n")
	w.agent("--profile", "staging").Fails(config.CodeEmptyProfile, "ranch_count", nil)
}

func TestAChangeToTheConfigReachesARunningServer(t *testing.T) {
	w := newWorld(t)
	w.configure("    barn: production\n")
	bot := w.agent()
	expect.Contains(t, bot.OK("ranch_count", nil).Body, "production")
	w.configure("    barn: [\n")
	bot.Fails(config.Code, "ranch_count", nil)
	w.configure("    barn: staging\n")
	expect.Contains(t, bot.OK("ranch_count", nil).Body, "staging")
}

func TestAConfigThatIsNamedHasToExist(t *testing.T) {
	w := newWorld(t)
	w.Env = append(w.Env, "RTA_CONFIG=~/stagign.yaml")
	for _, command := range []string{"ranch count", "mcp serve --as bot"} {
		expect.Contains(t, w.Fails(1, config.Code, strings.Fields(command)...), "RTA_CONFIG names "+w.Dir+"/stagign.yaml")
	}
	w.OK("lock", "add", "bot")
}
