package consent

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/rtakit/rta/internal/host/call"
	"github.com/rtakit/rta/internal/host/record"
	"github.com/rtakit/rta/internal/host/store"
)

// Wait is how long a call stays parked. Clients built on the TypeScript SDK give up after 60 seconds.
const Wait = 50 * time.Second

// Answer is what became of a parked call.
type Answer int

// Anything but an approval of exactly the call that was parked is Denied.
const (
	Unanswered Answer = iota
	Allowed
	Denied
)

// Ticket is a server's hold on a call that it parked.
type Ticket struct {
	Call

	queue   *Queue
	written []byte
	unlock  func()
}

// Park offers the call to a person. The caller must Close the ticket.
func (q *Queue) Park(c *call.Call, wait time.Duration) (*Ticket, error) {
	q.sweep()
	now := time.Now().UTC()
	t := &Ticket{queue: q, Call: Call{
		ID: record.NewID(), Agent: c.Agent, Capability: c.ID, Safety: c.Entry.Safety, Reveals: c.Entry.Reveals,
		Profile: c.Profile, Inputs: c.Shown().Pairs, Parked: now, Expires: now.Add(wait),
	}}
	var err error
	if t.written, err = store.Encode(version, t.Call); err != nil {
		return nil, err
	}
	if t.unlock, err = store.Lock(q.path(t.ID, "")); err != nil {
		return nil, err
	}
	if err := store.Replace(q.path(t.ID, parked), t.written); err != nil {
		t.Close()
		return nil, err
	}
	return t, nil
}

// Answer returns the answer so far.
func (t *Ticket) Answer() Answer {
	if _, err := os.Stat(t.queue.path(t.ID, parked)); err == nil {
		return Unanswered
	}
	// What the person saw is this file, so it must be the one that was parked.
	if shown, _ := os.ReadFile(t.queue.path(t.ID, allowed)); bytes.Equal(shown, t.written) {
		return Allowed
	}
	return Denied
}

// Withdraw ends the wait, and returns an answer that came just in time.
func (t *Ticket) Withdraw() Answer {
	if err := os.Remove(t.queue.path(t.ID, parked)); errors.Is(err, fs.ErrNotExist) {
		return t.Answer()
	}
	return Unanswered
}

// Close removes every trace of the call.
func (t *Ticket) Close() {
	for _, ending := range []string{parked, allowed, denied, ".lock"} {
		_ = os.Remove(t.queue.path(t.ID, ending)) // a later sweep tries again
	}
	t.unlock()
}

// sweep removes what killed servers left behind.
func (q *Queue) sweep() {
	files, _ := os.ReadDir(q.dir) // it may not exist yet
	for _, f := range files {
		if info, err := f.Info(); err == nil && time.Since(info.ModTime()) > 2*Wait {
			_ = os.Remove(filepath.Join(q.dir, f.Name()))
		}
	}
}
