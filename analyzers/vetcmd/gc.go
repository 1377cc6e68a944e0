package vetcmd

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// paceGC puts off the first collection until the heap is 96 MB, which a run on one plugin does not
// reach. Most of what it allocates stays in use, so collecting would only cost time.
func paceGC() {
	if _, set := os.LookupEnv("GOGC"); set {
		return
	}
	const first = 2400 // the first is due at this percentage of 4 MB
	debug.SetGCPercent(first)
	runtime.AddCleanup(new([64]byte), limitHeadroom, struct{}{})
}

// limitHeadroom runs after each collection. It lets the heap triple while it is small, and grow by a half once it is large.
func limitHeadroom(struct{}) {
	const headroom = 250 << 20
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(int(min(max(100*headroom/(live[0].Value.Uint64()+1), 50), 200)))
	runtime.AddCleanup(new([64]byte), limitHeadroom, struct{}{})
}
