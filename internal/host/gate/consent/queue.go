// Package consent parks an agent's call until a person answers it.
//
// A parked call is a file that its server keeps locked. Answering renames the
// file and giving up removes it, so exactly one of the two happens.
package consent

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/rtakit/rta/internal/host/record"
	"github.com/rtakit/rta/internal/host/store"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

const version = 1

// CodeGone is the code of an answer to a call that is not waiting for one.
const CodeGone = "core.consent.gone"

// The states of a call, as the endings of its file's name.
const (
	parked  = ".json"
	allowed = ".allow"
	denied  = ".deny"
)

// Call is a parked call, as a person sees it.
type Call struct {
	ID         string        `json:"id"`
	Agent      string        `json:"agent"`
	Capability string        `json:"capability"`
	Safety     plugin.Safety `json:"safety"`
	Reveals    bool          `json:"reveals"`
	Profile    string        `json:"profile"`
	// Inputs is what the call will run with, secrets masked.
	Inputs  []view.Pair `json:"inputs"`
	Parked  time.Time   `json:"parked"`
	Expires time.Time   `json:"expires"`
}

// Queue holds the parked calls of every server.
type Queue struct{ data, dir string }

// Open returns the queue kept under a data directory. It touches nothing.
func Open(data string) *Queue { return &Queue{data, filepath.Join(data, "pending")} }

func (q *Queue) path(id, state string) string { return filepath.Join(q.dir, id+state) }

// Pending returns the calls that wait for an answer.
func (q *Queue) Pending() (calls []Call, _ error) {
	files, err := os.ReadDir(q.dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, f := range files {
		if id, isParked := strings.CutSuffix(f.Name(), parked); isParked {
			if c, err := q.Get(id); err == nil {
				calls = append(calls, c)
			}
		}
	}
	return calls, nil
}

// Get returns a call that waits for an answer.
func (q *Queue) Get(id string) (Call, error) {
	if !record.IsID(id) || !q.attended(id) {
		return Call{}, gone(id)
	}
	c, err := store.Read[Call](q.path(id, parked), version)
	if errors.Is(err, fs.ErrNotExist) || err == nil && (c.ID != id || time.Now().After(c.Expires)) {
		return Call{}, gone(id)
	}
	return c, err
}

// attended reports whether the server that parked the call is alive.
func (q *Queue) attended(id string) bool {
	return store.Conflicts(q.path(id, ".lock"), syscall.LOCK_SH)
}

// Allow records a person's approval and then lets the call run, once.
func (q *Queue) Allow(id string) (Call, error) {
	c, err := q.Get(id)
	if err != nil {
		return c, err
	}
	return c, record.Ahead(q.data, func(note func(record.Entry) error) error {
		if err := note(c.entry("agent allow")); err != nil {
			return err
		}
		return q.answer(id, allowed)
	})
}

// Deny refuses the call, and then records that.
func (q *Queue) Deny(id string) (_ Call, warnings []string, _ error) {
	c, err := q.Get(id)
	if err == nil {
		err = q.answer(id, denied)
	}
	if err != nil {
		return c, nil, err
	}
	return c, record.Behind(q.data, c.entry("agent deny")), nil
}

func (q *Queue) answer(id, state string) error {
	err := os.Rename(q.path(id, parked), q.path(id, state))
	if errors.Is(err, fs.ErrNotExist) {
		return gone(id)
	}
	return err
}

// Basis names the call's approval for the record.
func (c Call) Basis() string { return "consent " + c.ID }

func (c Call) entry(event string) record.Entry {
	return record.Entry{
		Event: event, Agent: c.Agent, Target: c.Capability, Profile: c.Profile,
		Inputs: record.Inputs(c.Inputs), Reveals: c.Reveals, Basis: c.Basis(),
	}
}

func gone(id string) error {
	return view.Errorf(CodeGone, "no call %q is waiting: it may have expired, or been answered or withdrawn", id)
}
