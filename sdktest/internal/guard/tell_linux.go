//go:build amd64 || arm64

package guard

import (
	"encoding/binary"
	"os"
	"runtime"
	"runtime/debug"
	"unsafe"

	"golang.org/x/sys/unix"

	"github.com/rtakit/rta/sdktest/internal/stacks"
)

// firstCollection is the memory in use, in bytes, at which the guarded process first collects garbage.
const firstCollection = 256 << 20

// startTelling makes the guarded process answer its parent's witness. A raw system
// call that waits for a ruling keeps its processor, and holds up a collection, which holds up a dump.
func startTelling() {
	if runtime.GOMAXPROCS(0) < 2 {
		runtime.GOMAXPROCS(2)
	}
	percent, limit := debug.SetGCPercent(-1), debug.SetMemoryLimit(firstCollection)
	runtime.AddCleanup(new([64]byte), func(struct{}) {
		debug.SetGCPercent(percent)
		debug.SetMemoryLimit(limit)
	}, struct{}{})
	go tellStacks()
}

// tellStacks answers each byte with the ID of its thread, and then with a dump.
func tellStacks() {
	control, buffer := os.NewFile(ControlFD, "control"), make([]byte, stacks.UsualSize)
	for {
		if _, err := control.Read(buffer[:1]); err != nil {
			return
		}
		// A raw call keeps the goroutine on that thread.
		thread := uint32(unix.Gettid())
		_, _, _ = unix.RawSyscall(unix.SYS_WRITE, ControlFD, uintptr(unsafe.Pointer(&thread)), unsafe.Sizeof(thread))
		dump := stacks.DumpInto(buffer)
		_, _ = control.Write(append(binary.NativeEndian.AppendUint32(nil, uint32(len(dump))), dump...))
	}
}
