package invoke

import (
	"sync"
	"time"

	"github.com/rtakit/rta/sdk/plugin"
)

const (
	queuedReports = 8
	reportEvery   = 20 * time.Millisecond
)

// Listen passes what is posted to the queue on to show, one report at a time and at a
// pace that a reader can follow. Once stop returns, the last report has been shown.
func Listen(show func(plugin.Progress)) (_ plugin.ProgressQueue, stop func()) {
	queue, stopping := make(plugin.ProgressQueue, queuedReports), make(chan struct{})
	var shown sync.WaitGroup
	shown.Go(func() {
		for running := true; running; {
			select {
			case p := <-queue:
				show(p)
				running = !pause(stopping)
			case <-stopping:
				running = false
			}
		}
		flush(queue, show)
	})
	return queue, func() {
		close(stopping)
		shown.Wait()
	}
}

func pause(stopping <-chan struct{}) (stopped bool) {
	select {
	case <-time.After(reportEvery):
		return false
	case <-stopping:
		return true
	}
}

func flush(queue plugin.ProgressQueue, show func(plugin.Progress)) {
	for range cap(queue) {
		select {
		case p := <-queue:
			show(p)
		default:
			return
		}
	}
}
