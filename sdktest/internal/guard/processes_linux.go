//go:build amd64 || arm64

package guard

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/sys/unix"
)

func runs(program int) judge {
	return func(g *supervisor, c *call) ruling {
		probe := *c // To start a program that cannot be looked into does no harm.
		if name := probe.text(program); strings.Contains(name, Bait) {
			return stop(BaitRun, "run %s", name)
		}
		g.noteSpawn(c)
		return ruling{}
	}
}

// processOrGroup returns a process, or the negative of a group, as kill takes them.
func processOrGroup(c *call) task { return task(c.int(0)) }

func processOfDescriptor(c *call) task {
	return max(0, taskOf(field(c.thread.path("fdinfo", c.int(0)), "Pid"))) // One that has ended is -1.
}

func signals(target func(*call) task, signal int) judge {
	return func(g *supervisor, c *call) ruling {
		if to, sent := target(c), unix.Signal(c.int(signal)); sent != 0 && !g.owns(to) {
			return stop(Change, "send %s to %s", cmp.Or(unix.SignalName(sent), sent.String()), describe(to))
		}
		return ruling{}
	}
}

func renices(g *supervisor, c *call) ruling {
	if to := task(c.int(1)); c.int(0) == unix.PRIO_USER || !g.owns(to) {
		return stop(Change, "change the priority of %s", describe(to))
	}
	return ruling{}
}

func describe(target task) string {
	switch {
	case target == -1:
		return "every process"
	case target < 0:
		return fmt.Sprint("process group ", -target)
	}
	return fmt.Sprintf("process %d (%s)", target, cmp.Or(target.name(), "not running"))
}

// owns reports whether a process or group is the guarded one, or was started under the guard. 0 is the caller's own.
func (g *supervisor) owns(target task) bool {
	target = max(target, -target)
	if target.process() == 0 {
		return target == 0 || g.spawned(target)
	}
	// What the test started on its way to the guard is for its clean-ups to end.
	return slices.Contains(slices.Collect(target.lineage()), g.process) && (g.filtered(target) || g.dismissed.Load())
}

// filtered tells a descendant that is under the guard from one that started before it.
func (g *supervisor) filtered(t task) bool { return t.filters() >= g.process.filters() }

func (g *supervisor) children() []task {
	if !g.spawnedAny() {
		return nil
	}
	return slices.DeleteFunc(g.process.descendants(), func(t task) bool { return !t.alive() || !g.filtered(t) })
}

func (g *supervisor) Children() (programs []string) {
	for _, child := range g.children() {
		programs = append(programs, child.name())
	}
	return programs
}

func (g *supervisor) Dismiss() {
	for _, child := range g.children() {
		_ = unix.Kill(int(child), unix.SIGKILL)
	}
	g.dismissed.Store(true)
}
