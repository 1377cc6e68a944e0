// Package turns compares the costs of contenders in a benchmark. They take
// turns, so that whatever else the machine does falls on all of them.
package turns

import (
	"cmp"
	"slices"
	"strings"
	"testing"
	"time"
)

// Cost is that of one turn.
type Cost struct {
	Time time.Duration
	// CPU is the processor time of a command and of the processes that it waited for.
	CPU time.Duration
	// Megabytes is the peak memory of a command's largest process.
	Megabytes float64
}

// Contender takes one turn.
type Contender func() Cost

// Timed makes a contender of a function.
func Timed(do func()) Contender {
	return func() Cost {
		start := time.Now()
		do()
		return Cost{Time: time.Since(start)}
	}
}

// After returns a contender that prepares each turn, at no cost.
func (c Contender) After(prepare func()) Contender {
	return func() Cost {
		prepare()
		return c()
	}
}

// Results holds the median cost of each contender.
type Results struct {
	Costs map[string]Cost

	b *testing.B
}

// Race runs one round to warm the caches, and then the benchmark's loop.
func Race(b *testing.B, contenders map[string]Contender) Results {
	samples := map[string][]Cost{}
	round := func() {
		for name, turn := range contenders {
			samples[name] = append(samples[name], turn())
		}
	}
	round()
	clear(samples)
	for b.Loop() {
		round()
	}
	r := Results{map[string]Cost{}, b}
	for name, costs := range samples {
		slices.SortFunc(costs, func(a, b Cost) int { return cmp.Compare(a.Time, b.Time) })
		r.Costs[name] = costs[len(costs)/2]
	}
	b.ReportMetric(0, "ns/op") // a round's total says nothing
	return r
}

// Report adds figures to the benchmark's line: for "a", what a costs, and for "a/b", the ratio of two times.
// Commands have the same ratio in processor time too.
func (r Results) Report(figures ...string) {
	for _, figure := range figures {
		over, under, isRatio := strings.Cut(figure, "/")
		cost := r.cost(over)
		if isRatio {
			base := r.cost(under)
			r.b.ReportMetric(float64(cost.Time)/float64(base.Time), figure)
			if cost.CPU > 0 && base.CPU > 0 {
				r.b.ReportMetric(float64(cost.CPU)/float64(base.CPU), "cpu-"+figure)
			}
			continue
		}
		r.b.ReportMetric(cost.Time.Seconds()*1000, figure+"-ms")
		if cost.Megabytes > 0 {
			r.b.ReportMetric(cost.Megabytes, figure+"-MB")
		}
	}
}

func (r Results) cost(name string) Cost {
	cost, ok := r.Costs[name]
	if !ok {
		r.b.Fatalf("no contender is called %q", name)
	}
	return cost
}

// Tenfold reports how the cost grows from a job of size n to one of ten times that.
func Tenfold(b *testing.B, n int, sized func(n int) Contender) {
	r := Race(b, map[string]Contender{"small": sized(n), "large": sized(10 * n)})
	r.Report("large", "large/small")
	if small := r.Costs["small"].Megabytes; small > 0 {
		b.ReportMetric(r.Costs["large"].Megabytes/small, "memory-large/small")
	}
}
