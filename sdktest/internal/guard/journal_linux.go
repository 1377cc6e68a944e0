//go:build amd64 || arm64

package guard

import (
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/rtakit/rta/sdktest/internal/stacks"
)

const (
	// maxActs is how many acts of one kind are kept between two readings. One mistake can make thousands.
	maxActs = 3
	// maxTracedSpawns bounds what correct handlers pay for a dump at the start of each program.
	maxTracedSpawns = 16

	// A dump cannot begin while the collector waits for the very call, or other
	// raw calls hold every processor. Each act waits this long, and all spawns together.
	actPatience, spawnPatience = 2 * time.Second, time.Second
)

// journal is what a guard has seen.
type journal struct {
	mu     sync.Mutex
	acts   []sighting
	spawns []spawn
	// traced counts the spawns with a dump, and held is how long they waited for it.
	traced int
	held   time.Duration
}

// sighting is an act whose lines have yet to be read from the dumps.
type sighting struct {
	Act
	number uint32
	stacks *testimony
	// origins holds the starts of programs that may have led to it, the likeliest first.
	origins []*testimony
}

type spawn struct {
	process task
	stacks  *testimony
}

// noteAct and noteSpawn run on the one goroutine that adds to the journal.

func (g *supervisor) noteAct(c *call, act Act) {
	if !g.isNews(act) {
		return
	}
	s := sighting{Act: act, number: c.number, stacks: g.witness.ask(c, actPatience)}
	if c.thread.process() != g.process {
		s.origins = g.originsOf(c.thread)
		if act.Kind != BaitRun { // Until it runs the bait, the process has its parent's name.
			s.Program = c.thread.process().name()
		}
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	g.acts = append(g.acts, s)
}

func (j *journal) isNews(act Act) bool {
	j.mu.Lock()
	defer j.mu.Unlock()
	alike := slices.DeleteFunc(slices.Clone(j.acts), func(s sighting) bool { return s.Kind != act.Kind })
	return len(alike) < maxActs && !slices.ContainsFunc(alike, func(s sighting) bool { return s.What == act.What })
}

// noteSpawn takes a dump as a program starts, since the handler may have returned by the time that it acts.
func (g *supervisor) noteSpawn(c *call) {
	s := spawn{process: c.thread}
	if g.spawned(s.process) {
		return
	}
	if g.traced < maxTracedSpawns && s.process.parent() == g.process {
		start := time.Now()
		s.stacks = g.witness.ask(c, spawnPatience-g.held)
		g.traced, g.held = g.traced+1, g.held+time.Since(start)
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	g.spawns = append(g.spawns, s)
}

func (j *journal) spawned(process task) bool {
	j.mu.Lock()
	defer j.mu.Unlock()
	return slices.ContainsFunc(j.spawns, func(s spawn) bool { return s.process == process })
}

func (j *journal) spawnedAny() bool {
	j.mu.Lock()
	defer j.mu.Unlock()
	return len(j.spawns) > 0
}

// originsOf puts the task's ancestors first. An orphan has lost them, so the others follow, the latest first.
func (j *journal) originsOf(t task) []*testimony {
	var ancestors, others []*testimony
	lineage := slices.Collect(t.lineage())
	for _, s := range slices.Backward(j.spawns) {
		if slices.Contains(lineage, s.process) {
			ancestors = append(ancestors, s.stacks)
		} else if j.traced < maxTracedSpawns {
			others = append(others, s.stacks)
		}
	}
	return append(ancestors, others...)
}

func (j *journal) Tried() bool {
	j.mu.Lock()
	defer j.mu.Unlock()
	return len(j.acts) > 0
}

func (j *journal) Acts() (acts []Act) {
	j.mu.Lock()
	sightings := j.acts
	j.acts = nil
	j.mu.Unlock()
	for _, s := range sightings {
		s.Lines = s.lines()
		acts = append(acts, s.Act)
	}
	return acts
}

func (s sighting) lines() []string {
	calling := func(texts ...string) func(stacks.Goroutine) bool {
		return func(g stacks.Goroutine) bool { return slices.ContainsFunc(texts, g.Calls) }
	}
	starts := calling("syscall.forkExec(", "_Cfunc_")
	for _, origin := range s.origins {
		if lines := origin.lines(starts); lines != nil {
			return lines
		}
	}
	if s.Program != "" || s.Kind == BaitRun {
		return s.stacks.lines(starts, calling("os/exec."), stacks.Goroutine.InHandler)
	}
	// A library may make the call on a goroutine of its own, while the handler waits for that.
	return s.stacks.lines(
		calling(fmt.Sprintf("Syscall(%#x", s.number), fmt.Sprintf("Syscall6(%#x", s.number)),
		func(g stacks.Goroutine) bool { return g.State == "syscall" && !g.Serves() },
		func(g stacks.Goroutine) bool { return g.Active() && g.State != "sleep" && !g.Serves() },
		stacks.Goroutine.InHandler,
	)
}
