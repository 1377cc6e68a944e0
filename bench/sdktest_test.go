//go:build unix

package bench

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/rtakit/rta/internal/turns"
)

const sourceTest = `package main

import (
	"testing"

	"github.com/rtakit/rta/sdktest"
)

func TestWithSource(t *testing.T) {
	sdktest.Check(t, Plugin(), sdktest.WithInputs(inputs), sdktest.WithGenerated(0), sdktest.WithSource("."))
}

func TestWithoutSource(t *testing.T) {
	sdktest.Check(t, Plugin(), sdktest.WithInputs(inputs), sdktest.WithGenerated(0), sdktest.EvenUnguarded())
}
`

// newSuite builds the tests of a plugin with 20 capabilities.
func newSuite(b *testing.B) (p *project, test string, build func()) {
	p, test = newProject(b, sized(20)), filepath.Join(b.TempDir(), "test")
	p.must(os.WriteFile(filepath.Join(p.dir, "source_test.go"), []byte(sourceTest), 0o644))
	build = func() { p.run("go", "test", "-c", "-o", test) }
	build()
	return p, test, build
}

// BenchmarkWithSource compares what sdktest's source scan adds to a test with a run of rtavet.
// It overlaps the handlers' runs, so it is also timed alone, as it would be on one core.
func BenchmarkWithSource(b *testing.B) {
	p, test, build := newSuite(b)
	for _, state := range []struct {
		name                     string
		beforeTest, beforeRtavet func()
	}{
		{"unchanged", func() {}, func() {}},
		{"edited", func() { p.edit(); build() }, p.edit},
	} {
		b.Run(state.name, func(b *testing.B) {
			results := turns.Race(b, map[string]turns.Contender{
				"with":    p.timed(test, "-test.run=TestWithSource").After(state.beforeTest),
				"without": p.timed(test, "-test.run=TestWithoutSource"),
				"alone":   p.timed(test, "-test.run=TestWithSource/^source$").After(state.beforeTest),
				"rtavet":  p.timed(rtavet(b)).After(state.beforeRtavet),
			})
			results.Costs["added"] = turns.Cost{Time: results.Costs["with"].Time - results.Costs["without"].Time}
			results.Report("with", "added/rtavet", "alone/rtavet")
		})
	}
}
