//go:build amd64 || arm64

package guard

import (
	"encoding/binary"
	"io"
	"os"
	"slices"
	"sync"
	"time"

	"golang.org/x/sys/unix"

	"github.com/rtakit/rta/sdktest/internal/stacks"
)

// rawCalls are made by Go without telling its scheduler, so the world cannot stop
// for a dump until they return. They are held only until it has begun to stop, and
// their goroutine then halts as soon as they do. Other calls are held for the whole dump.
var rawCalls = []uint32{unix.SYS_EXECVE, unix.SYS_KILL, unix.SYS_TGKILL}

// witness asks the guarded process for its stacks.
type witness struct {
	control *os.File
	fd      int
	last    *testimony
}

// testimony is one dump, which may still be on its way.
type testimony struct {
	stopping, done chan struct{}
	goroutines     func() []stacks.Goroutine
}

// ask returns when the call may be let go, or patience has run out.
func (w *witness) ask(c *call, patience time.Duration) *testimony {
	t, previous := &testimony{stopping: make(chan struct{}), done: make(chan struct{})}, w.last
	w.last = t
	_, _ = w.control.Write([]byte{0})
	go func() {
		if previous != nil {
			<-previous.done
		}
		w.receive(t)
	}()
	enough := t.done
	if slices.Contains(rawCalls, c.number) {
		enough = t.stopping
	}
	select {
	case <-enough:
	case <-time.After(patience):
	}
	return t
}

func (w *witness) receive(t *testimony) {
	defer close(t.done)
	var thread, length uint32
	err := binary.Read(w.control, binary.NativeEndian, &thread)
	// While it waits for the world to stop, the thread takes naps of 100 µs. One or two may have other causes.
	const naps = 4
	before := task(thread).sleeps()
	for begun := err != nil; !begun; {
		begun = w.heard() || task(thread).sleeps() >= before+naps
	}
	close(t.stopping)
	_ = binary.Read(w.control, binary.NativeEndian, &length)
	dump := make([]byte, length)
	_, _ = io.ReadFull(w.control, dump)
	t.goroutines = sync.OnceValue(func() []stacks.Goroutine { return stacks.Parse(dump) })
}

// heard waits a moment for the process to say something, or to end.
func (w *witness) heard() bool {
	n, _ := unix.Ppoll([]unix.PollFd{{Fd: int32(w.fd), Events: unix.POLLIN}}, &unix.Timespec{Nsec: 100_000}, nil)
	return n > 0
}

// lines returns the author's lines in the first goroutine to pass a test, taking the tests in order.
func (t *testimony) lines(tests ...func(stacks.Goroutine) bool) []string {
	if t == nil {
		return nil
	}
	select {
	case <-t.done:
	case <-time.After(2 * actPatience):
		return nil
	}
	for _, test := range tests {
		for _, g := range t.goroutines() {
			if lines := g.Lines(); len(lines) > 0 && test(g) {
				return lines
			}
		}
	}
	return nil
}
