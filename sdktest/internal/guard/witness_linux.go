//go:build amd64 || arm64

package guard

import (
	"encoding/binary"
	"io"
	"os"
	"sync"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"

	"github.com/rtakit/rta/sdktest/internal/stacks"
)

// A dump stops the world, which has to wait for a goroutine in a raw system call,
// such as kill or the start of a program. So a call is held only until the world
// has begun to stop. Its goroutine then halts as soon as the call returns.

// tellStacks runs in the guarded process. It answers each byte with the ID of its thread, and then with a dump.
func tellStacks() {
	control := os.NewFile(ControlFD, "control")
	for {
		if _, err := control.Read(make([]byte, 1)); err != nil {
			return
		}
		buffer, thread := make([]byte, 64<<10), uint32(unix.Gettid())
		// A raw call keeps the goroutine on that thread.
		_, _, _ = unix.RawSyscall(unix.SYS_WRITE, ControlFD, uintptr(unsafe.Pointer(&thread)), unsafe.Sizeof(thread))
		dump := stacks.DumpInto(buffer)
		_, _ = control.Write(append(binary.NativeEndian.AppendUint32(nil, uint32(len(dump))), dump...))
	}
}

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

// ask returns when the world has begun to stop, or patience has run out.
func (w *witness) ask(patience time.Duration) *testimony {
	t, previous := &testimony{stopping: make(chan struct{}), done: make(chan struct{})}, w.last
	w.last = t
	_, _ = w.control.Write([]byte{0})
	go func() {
		if previous != nil {
			<-previous.done
		}
		w.receive(t)
	}()
	select {
	case <-t.stopping:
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
