package sdktest

import (
	"time"

	"github.com/rtakit/rta/sdktest/internal/generate"
)

const (
	// shrinkTime bounds the search for a smaller case.
	shrinkTime = 5 * time.Second
	// hangWhileShrinking stands in for the timeout during that search.
	hangWhileShrinking = time.Second
)

// tryGenerated drives the handler with generated inputs for its share of the time, until one fails.
func (d *drive) tryGenerated() {
	d.t.Helper()
	cases := d.generator().Cases()
	if len(cases) == 0 || d.suite.generating <= 0 || d.waives(RuleGenerated) || !d.start() || d.suite.unguarded != "" {
		return
	}
	start, share := time.Now(), d.suite.share()
	defer func() { d.suite.generated += time.Since(start) }()
	for i, c := range cases {
		if time.Since(start) > share {
			d.note(RuleGenerated, "there was time for %d of %d inputs: sdktest.WithGenerated gives more", i, len(cases))
			return
		}
		if f := d.try(c, d.suite.timeout); f.kind != "" {
			d.reportFault(d.shrink(c, f))
			return
		}
	}
}

// share is the next capability's part of the time for generated inputs. What one leaves over goes to the others.
func (s *suite) share() time.Duration {
	all := time.Duration(len(s.plugin.Capabilities))
	return max(s.generating/all, (s.generating-s.generated)/(all-time.Duration(len(s.reached))))
}

func (d *drive) shrink(c generate.Case, f fault) (generate.Case, fault) {
	d.t.Helper()
	deadline, timeout, last, shrunk := time.Now().Add(shrinkTime), min(d.suite.timeout, hangWhileShrinking), f, false
	smaller := d.generator().Shrink(c, func(candidate generate.Case) bool {
		if time.Now().After(deadline) {
			return false
		}
		again := d.try(candidate, timeout)
		if again.like(f) {
			last, shrunk = again, true
		}
		return again.like(f)
	})
	if f.hung && shrunk { // It may only be slow.
		last = d.try(smaller, d.suite.timeout)
	}
	if !last.like(f) {
		return c, f
	}
	return smaller, last
}
