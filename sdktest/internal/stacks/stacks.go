// Package stacks reads the goroutine dumps of [runtime.Stack], to tell which of an author's lines is at work.
package stacks

import (
	"regexp"
	"runtime"
	"slices"
	"strings"
)

// Goroutine is one entry of a dump.
type Goroutine struct {
	ID string
	// State is the runtime's word, such as "sleep" or "IO wait".
	State string
	// Frames runs from the innermost call to the go statement.
	Frames []Frame
}

// Frame is a call, with its arguments, and its place as file:line.
type Frame struct{ Call, Place string }

// UsualSize is the number of bytes that most dumps fit in.
const UsualSize = 64 << 10

// Dump stops the world and returns the stack of every goroutine, its caller's first.
func Dump() []byte { return DumpInto(make([]byte, UsualSize)) }

// DumpInto is [Dump] for a caller that must not allocate before the world stops.
func DumpInto(buffer []byte) []byte {
	for {
		if n := runtime.Stack(buffer, true); n < len(buffer) {
			return buffer[:n]
		}
		buffer = make([]byte, 4*len(buffer))
	}
}

var (
	header = regexp.MustCompile(`^goroutine (\d+) .*?\[([^,\]]+)`)
	frame  = regexp.MustCompile(`(?m)^(\S.*)\n\t(.+:\d+)`)
)

// Parse returns the goroutines of a dump, but for the one that took it.
func Parse(dump []byte) (all []Goroutine) {
	for _, entry := range strings.Split(string(dump), "\n\n")[1:] {
		head := header.FindStringSubmatch(entry)
		if head == nil {
			continue
		}
		g := Goroutine{ID: head[1], State: head[2]}
		for _, m := range frame.FindAllStringSubmatch(entry, -1) {
			g.Frames = append(g.Frames, Frame{Call: m[1], Place: m[2]})
		}
		all = append(all, g)
	}
	return all
}

// Calls reports whether one of the goroutine's calls holds the text.
func (g Goroutine) Calls(text string) bool {
	return slices.ContainsFunc(g.Frames, func(f Frame) bool { return strings.Contains(f.Call, text) })
}

// InHandler reports whether the goroutine is the one on which the suite called a handler.
func (g Goroutine) InHandler() bool { return g.Calls(suite + "process.answer(") }

// Serves reports whether the goroutine is the test's, while it waits for the suite's next call.
func (g Goroutine) Serves() bool {
	return g.Calls(suite+"process.Serve(") && !g.Calls("runtime.Goexit(")
}

// InSuite reports whether the goroutine belongs to the suite or to package testing.
func (g Goroutine) InSuite() bool {
	return g.Calls("created by "+suite) || g.Calls("testing.tRunner(") || g.Calls("testing.fRunner(") || g.Calls("testing.(*M).Run(")
}

// Active reports whether the goroutine will go on without anything to wake it.
func (g Goroutine) Active() bool {
	return slices.Contains([]string{"running", "runnable", "preempted", "syscall", "sleep"}, g.State) && !g.Calls("os/signal.loop(")
}

// Lines returns the places in the author's own code, innermost first.
func (g Goroutine) Lines() (places []string) {
	for _, f := range g.Frames {
		if f.authored() {
			places = append(places, f.Place)
		}
	}
	return slices.Compact(places)
}
