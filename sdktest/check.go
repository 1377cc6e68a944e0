// Package sdktest is the conformance suite for rta plugins. One call in a test
// holds a plugin to the rules on what it declares, and to what only running
// its handlers can show:
//
//	func TestConformance(t *testing.T) {
//		sdktest.Check(t, Plugin(), sdktest.WithInputs(inputs), sdktest.WithSource("."))
//	}
//
// No Write or Destructive capability is ever run without DryRun.
package sdktest

import (
	"slices"
	"testing"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdktest/internal/process"
	"github.com/rtakit/rta/spelling"
)

// Check holds p to every rule, with one subtest for each capability. It is safe under t.Parallel.
//
// Each capability's handler runs in a new copy of the test binary, with the
// host's filtered environment and an empty HOME, TMPDIR and working directory.
// That copy runs TestMain and the calling test again, as far as Check.
func Check(t *testing.T, p plugin.Plugin, opts ...Option) {
	t.Helper()
	site := process.Locate(t, p.Name)
	if process.IsCopy() {
		process.Serve(t, site, p)
		return
	}
	s := &suite{plugin: p, site: site, speller: spelling.ForPlugin(p), options: newOptions(opts)}
	s.waived = s.checkWaivers(t)
	registration := plugin.Validate(p)
	problems := slices.Concat(registration, spelling.Problems(p), spelling.WordingProblems(p))
	fixture := s.newFixture(t)
	scans := s.startScans(t)
	driven := 0
	if len(plugin.Errors(registration)) > 0 { // No host would run it.
		s.report(t, problems)
	} else {
		driven = s.checkCapabilities(t, fixture, problems)
	}
	for _, scan := range scans {
		t.Run("source", func(t *testing.T) { t.Helper(); s.checkSource(t, scan) })
	}
	announce(t, "%s: %d of %d capabilities driven", p.Name, driven, len(p.Capabilities))
}

// suite is one call of Check.
type suite struct {
	options
	plugin  plugin.Plugin
	site    process.Site
	speller spelling.Speller
	waived  map[target]bool
	// unreachable is why no copy of the test gets as far as Check, once that is known.
	unreachable error
}

func (s *suite) checkCapabilities(t *testing.T, fixture *fixture, problems []plugin.Problem) (driven int) {
	t.Helper()
	byCapability := map[string][]plugin.Problem{}
	for _, problem := range problems {
		byCapability[problem.Capability] = append(byCapability[problem.Capability], problem)
	}
	s.report(t, byCapability[""])
	for _, c := range s.plugin.Capabilities {
		t.Run(c.ID, func(t *testing.T) {
			t.Helper()
			s.report(t, byCapability[c.ID])
			d := &drive{verdict: s.verdictOn(t, c.ID), suite: s, fixture: fixture, Capability: c}
			if d.run() {
				driven++
			}
		})
	}
	return driven
}
