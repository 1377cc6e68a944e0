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

// BenchmarkWithSource compares what sdktest's source scan adds to a test with a run of rtavet, each after an edit.
// The scan is timed without the capabilities' subtests, whose noise would drown it.
func BenchmarkWithSource(b *testing.B) {
	p := newProject(b, sized(20))
	p.must(os.WriteFile(filepath.Join(p.dir, "source_test.go"), []byte(sourceTest), 0o644))
	test := filepath.Join(b.TempDir(), "test")
	p.run("go", "test", "-c", "-o", test)
	costs := race(b, map[string]contender{
		"with":     p.afterEdit(test, "-test.run=TestWithSource/^source$"),
		"without":  p.afterEdit(test, "-test.run=TestWithoutSource/^source$"),
		"handlers": p.afterEdit(test, "-test.run=TestConformance"),
		"rtavet":   p.afterEdit(rtavet(b)),
	})
	added := cost{time: costs["with"].time - costs["without"].time}
	b.ReportMetric(ratio(added, costs["rtavet"]), "added/rtavet")
	b.ReportMetric(milliseconds(added), "added-ms")
	b.ReportMetric(milliseconds(costs["handlers"]), "handlers-ms")
}
