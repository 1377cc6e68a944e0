package kit

import (
	"sync"
	"time"
)

type Box struct {
	On    bool
	Inner *Box
}

// due is all that joins a handler to the sweeper: nothing is sent to it.
var due struct {
	sync.Mutex
	job func()
}

func init() {
	go func() {
		for range time.Tick(50 * time.Microsecond) {
			due.Lock()
			if due.job != nil {
				due.job()
			}
			due.job = nil
			due.Unlock()
		}
	}()
}

// Sweep leaves a job for the sweeper, and gives that time to run.
func Sweep(job func()) {
	left := time.Now()
	due.Lock()
	due.job = job
	due.Unlock()
	for waiting := true; waiting && time.Since(left) < time.Minute; {
		time.Sleep(50 * time.Microsecond)
		due.Lock()
		waiting = due.job != nil
		due.Unlock()
	}
}
