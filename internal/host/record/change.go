package record

import (
	"cmp"
	"fmt"
	"time"

	"github.com/rtakit/rta/internal/host/store"
)

// Change durably records one of the operator's decisions.
func Change(data string, e Entry) error {
	l := Open(data)
	defer l.Close()
	return l.Commit(e)
}

// Behind records changes that took authority away. They stand whatever becomes of
// the record, so it waits little, and returns a warning in place of an error.
func Behind(data string, entries ...Entry) (warnings []string) {
	done := make(chan error, 1)
	go func() {
		var err error
		for _, e := range entries {
			err = cmp.Or(err, Change(data, e))
		}
		done <- err
	}()
	err := store.ErrHeld
	select {
	case err = <-done:
	case <-time.After(store.Patience + time.Duration(len(entries))*perEntry):
	}
	if err != nil {
		return []string{"warning: this is in force, but is not in the record: " + err.Error()}
	}
	return nil
}

// perEntry is what a slow disk may take to commit one.
const perEntry = 50 * time.Millisecond

// Ahead makes a change that gives an agent more. The change calls note before
// it takes effect, and stops if that fails. If it fails later, the record says so.
func Ahead(data string, change func(note func(Entry) error) error) error {
	l := Open(data)
	defer l.Close()
	var noted []Entry
	err := change(func(e Entry) error {
		if err := l.Commit(e); err != nil {
			return fmt.Errorf("nothing was changed, because it could not be recorded: %w", err)
		}
		noted = append(noted, e)
		return nil
	})
	if err != nil {
		for _, e := range noted {
			e.Event, e.Message = e.Event+" failed", err.Error()
			_ = l.Commit(e) // at worst the record shows more than was given
		}
	}
	return err
}
