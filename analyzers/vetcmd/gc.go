package vetcmd

import (
	"os"
	"runtime"
	"runtime/debug"
)

// delayGC puts off the first collection until the heap is 96 MB, which a run on one plugin
// does not reach. Most of what it allocates stays in use, so collecting would only cost time.
func delayGC() {
	if _, set := os.LookupEnv("GOGC"); set {
		return
	}
	const first, later = 2400, 200 // the first is due at this percentage of 4 MB
	debug.SetGCPercent(first)
	runtime.AddCleanup(new([64]byte), func(percent int) { debug.SetGCPercent(percent) }, later)
}
