package process

import (
	"runtime"
	"slices"

	"github.com/rtakit/rta/sdktest/internal/stacks"
)

// ownGoroutines are those of any copy: the main one, the test's and the guard's.
const ownGoroutines = 3

// census is what ran in the copy before any handler did.
type census struct {
	// states holds each goroutine's by its ID, but for the suite's own.
	states map[string]string
	count  int
	timers bool
}

func takeCensus(timers bool) census {
	c := census{states: map[string]string{}, count: runtime.NumGoroutine(), timers: timers}
	if c.count > ownGoroutines {
		for _, g := range strangers() {
			c.states[g.ID] = g.State
		}
	}
	if timers {
		runtime.MemProfileRate = 1
	}
	return c
}

func strangers() []stacks.Goroutine {
	return slices.DeleteFunc(stacks.Parse(stacks.Dump()), stacks.Goroutine.InSuite)
}

// newcomers describes what has been set to work since the census.
func (c census) newcomers() (running []string) {
	if c.timers { // Timers go first, since one that fires turns into a goroutine.
		running = pendingTimers()
	}
	if len(c.states) == 0 && runtime.NumGoroutine() <= c.count+1 { // The one more is this one.
		return running
	}
	for _, g := range strangers() {
		if c.atWork(g) {
			running = append(running, describe(g))
		}
	}
	return running
}

// atWork leaves out servers, and what libraries keep for their idle connections.
func (c census) atWork(g stacks.Goroutine) bool {
	if state, known := c.states[g.ID]; known {
		return g.Active() && g.State != state
	}
	return len(g.Frames) > 0 && (g.Active() || g.State != "IO wait" && len(g.Lines()) > 0)
}

func describe(g stacks.Goroutine) string {
	start := g.Frames[len(g.Frames)-1].Place
	if lines := g.Lines(); len(lines) > 0 && !slices.Contains(lines, start) {
		start = lines[len(lines)-1]
	}
	return "a goroutine from " + Relative(start)
}

// pendingTimers finds the author's timers in the heap profile, since the runtime lists them nowhere else.
func pendingTimers() (timers []string) {
	runtime.GC()
	var records []runtime.MemProfileRecord
	n, complete := runtime.MemProfile(nil, false)
	for !complete {
		records = make([]runtime.MemProfileRecord, 2*n)
		n, complete = runtime.MemProfile(records, false)
	}
	for _, record := range records[:n] {
		if place, ok := stacks.AuthoredTimer(record.Stack()); ok {
			timers = append(timers, "a timer from "+Relative(place))
		}
	}
	return timers
}
