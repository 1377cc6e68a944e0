package bench

import (
	"testing"

	"github.com/rtakit/rta/internal/noseccomp"
	"github.com/rtakit/rta/internal/turns"
)

// BenchmarkGuard compares a suite under sdktest's guard with the same one where the
// kernel seems to have no seccomp, and reports what the generated inputs bring it to.
func BenchmarkGuard(b *testing.B) {
	p, test, _ := newSuite(b)
	plain := p.timed(test, "-test.run=TestWithoutSource")
	turns.Race(b, map[string]turns.Contender{
		"guarded": plain,
		"unguarded": func() (cost turns.Cost) {
			noseccomp.Do(b, func() { cost = plain() })
			return cost
		},
		"generated": p.timed(test, "-test.run=TestConformance"),
	}).Report("guarded", "guarded/unguarded", "generated")
}
