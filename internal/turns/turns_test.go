package turns_test

import (
	"flag"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/rtakit/rta/internal/turns"
)

func TestFiguresAreMediansOfWarmTurns(t *testing.T) {
	if err := flag.Set("test.benchtime", "3x"); err != nil {
		t.Fatal(err)
	}
	result := testing.Benchmark(func(b *testing.B) {
		turns.Tenfold(b, 1, func(n int) turns.Contender {
			milliseconds := map[int][]time.Duration{1: {900, 1, 50, 2}, 10: {900, 70, 8, 3}}[n]
			return func() turns.Cost {
				next := milliseconds[0]
				milliseconds = milliseconds[1:]
				return turns.Cost{Time: next * time.Millisecond, Megabytes: float64(n + 2)}
			}
		})
	})
	want := map[string]float64{"ns/op": 0, "large-ms": 8, "large-MB": 12, "large/small": 4, "memory-large/small": 4}
	if diff := cmp.Diff(want, result.Extra); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
