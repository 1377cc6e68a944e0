//go:build unix

package bench

import (
	"os"
	"path/filepath"
	"testing"
)

const sourceTest = `package main

import (
	"testing"

	"github.com/rtakit/rta/sdktest"
)

func TestWithSource(t *testing.T)    { sdktest.Check(t, Plugin(), sdktest.WithSource(".")) }
func TestWithoutSource(t *testing.T) { sdktest.Check(t, Plugin()) }
`

// BenchmarkWithSource compares what sdktest's source scan adds to a test with a run of rtavet.
// The scan is timed without the capabilities' subtests, whose noise would drown it.
func BenchmarkWithSource(b *testing.B) {
	p := newProject(b, sized(20))
	p.must(os.WriteFile(filepath.Join(p.dir, "source_test.go"), []byte(sourceTest), 0o644))
	test := filepath.Join(b.TempDir(), "test")
	build := func() { p.run("go", "test", "-c", "-o", test) }
	build()
	for _, state := range []struct {
		name                     string
		beforeTest, beforeRtavet func()
	}{
		{"unchanged", func() {}, func() {}},
		{"edited", func() { p.edit(); build() }, p.edit},
	} {
		b.Run(state.name, func(b *testing.B) {
			costs := race(b, map[string]contender{
				"with":     {p, state.beforeTest, []string{test, "-test.run=TestWithSource/^source$"}},
				"without":  {p, func() {}, []string{test, "-test.run=TestWithoutSource/^source$"}},
				"handlers": {p, func() {}, []string{test, "-test.run=TestConformance"}},
				"rtavet":   {p, state.beforeRtavet, []string{rtavet(b)}},
			})
			added := cost{time: costs["with"].time - costs["without"].time}
			b.ReportMetric(ratio(added, costs["rtavet"]), "added/rtavet")
			b.ReportMetric(milliseconds(added), "added-ms")
			b.ReportMetric(milliseconds(costs["handlers"]), "handlers-ms")
		})
	}
}
