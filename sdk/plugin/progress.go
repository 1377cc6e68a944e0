package plugin

// Progress says how far a call has got.
type Progress struct {
	// Done counts towards Total, in any unit. Total is 0 when it is not known.
	Done, Total int
	Message     string
}

// Progress tells the caller how far the call has got, as a bar at a terminal or
// a notification to an agent. It never blocks, and any goroutine may call it as
// often as it likes. Give a total of 0 when that is not known.
func (r Request) Progress(done, total int, message string) {
	r.progress.Post(Progress{done, total, message})
}

// WithProgress returns a copy of r whose progress goes to the queue.
func (r Request) WithProgress(queue ProgressQueue) Request {
	r.progress = queue
	return r
}

// ProgressQueue returns where the request's progress goes, or nil if nobody listens.
func (r Request) ProgressQueue() ProgressQueue { return r.progress }

// ProgressQueue holds a call's latest reports until they are shown. It is never
// closed, since a handler's goroutine may outlive the call.
type ProgressQueue chan Progress

// Post adds a report, in place of the oldest if the queue is full. A nil queue drops it.
func (q ProgressQueue) Post(p Progress) {
	for cap(q) > 0 {
		select {
		case q <- p:
			return
		default:
		}
		select {
		case <-q:
		default:
		}
	}
}
