// Package sdktest is the conformance suite for rta plugins. One call in a test
// holds a plugin to the rules on what it declares, and to what only running
// its handlers can show:
//
//	func TestConformance(t *testing.T) {
//		sdktest.Check(t, Plugin(), sdktest.WithInputs(inputs), sdktest.WithSource("."))
//	}
//
// Check runs no Write or Destructive capability without DryRun, unless [WithRealRuns] names it.
package sdktest

import (
	"slices"
	"testing"
	"time"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdktest/internal/process"
	"github.com/rtakit/rta/spelling"
)

// Check holds p to every rule, with one subtest for each capability. It is safe under t.Parallel.
//
// Each capability's handler runs in a new copy of the test binary, with the
// host's filtered environment and an empty HOME, TMPDIR and working directory.
// That copy runs TestMain and the calling test again, as far as Check. From there
// on, whatever it tries to change outside the suite's directories is stopped.
func Check(t *testing.T, p plugin.Plugin, opts ...Option) {
	t.Helper()
	s := newSuite(t, p, opts)
	if s == nil {
		return
	}
	registration := plugin.Validate(p)
	problems := slices.Concat(registration, spelling.Problems(p), spelling.WordingProblems(p))
	scans := s.startScans(t)
	if len(plugin.Errors(registration)) > 0 { // No host would run it.
		s.report(t, problems)
	} else {
		s.checkCapabilities(t, problems)
		s.checkIdempotence(t)
	}
	for _, scan := range scans {
		t.Run("source", func(t *testing.T) { t.Helper(); s.checkSource(t, scan) })
	}
	s.summarize(t)
}

// suite is one call of Check.
type suite struct {
	options
	plugin  plugin.Plugin
	site    process.Site
	speller spelling.Speller
	waived  map[target]bool
	fixture *fixture
	// reached holds how far each capability got that -run selected.
	reached map[string]reach
	// generated is the time spent on generated inputs.
	generated time.Duration
	copies
}

// newSuite returns nil in a copy of the test binary, which serves handlers and checks nothing.
func newSuite(t testing.TB, p plugin.Plugin, opts []Option) *suite {
	t.Helper()
	site := process.Locate(t, p.Name)
	if process.IsCopy() {
		process.Serve(t, site, p)
		return nil
	}
	s := &suite{plugin: p, site: site, speller: spelling.ForPlugin(p), options: newOptions(opts), reached: map[string]reach{}}
	s.waived = s.checkWaivers(t)
	s.copies = s.newCopies(t)
	s.fixture = s.newFixture(t)
	return s
}

func (s *suite) checkCapabilities(t *testing.T, problems []plugin.Problem) {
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
			d := s.newDrive(t, c)
			d.run()
			s.reached[c.ID] = d.reach
		})
	}
}
