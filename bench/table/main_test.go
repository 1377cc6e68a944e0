package main

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestTabulate(t *testing.T) {
	const results = `pkg: example.com/m/bench
cpu: Some CPU
BenchmarkEdit/100-2   9   61.5 rtavet-ms   0.3412 rtavet/vet   1.1 vettool/vet
BenchmarkEdit logs some words
pkg: example.com/m/render
BenchmarkJSON-2   100   1200 ns/op   80.5 MB/s   3 µs/row
PASS
`
	const want = `| Benchmark | Ratios | Other figures |
|---|---|---|
| bench Edit/100-2 | rtavet/vet 0.341x, vettool/vet 1.10x | 61.5 rtavet-ms |
| render JSON-2 |  | 1200 ns/op, 80.5 MB/s, 3 µs/row |

Some CPU
`
	var got strings.Builder
	if err := tabulate(&got, strings.NewReader(results)); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, got.String()); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if tabulate(&got, strings.NewReader("PASS\n")) == nil {
		t.Error("a run without benchmarks gave a table")
	}
}
