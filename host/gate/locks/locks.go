// Package locks keeps the list of agents whose every call is refused.
package locks

import (
	"fmt"
	"path/filepath"
	"time"

	"github.com/rtakit/rta/host/record"
	"github.com/rtakit/rta/host/store"
)

const version = 1

// Locks holds the time at which each agent was locked, by name.
type Locks map[string]time.Time

// Store holds the locks. Any number of goroutines and processes may share it.
type Store struct {
	data string
	file *store.File[Locks]
}

// Open returns the locks kept under a data directory. It touches nothing.
func Open(data string) *Store {
	return &Store{data, store.New[Locks](filepath.Join(data, "locks.json"), version)}
}

// Path returns the file that lists the locks.
func (s *Store) Path() string { return s.file.Path() }

// Load returns the locks, which the caller must not change.
func (s *Store) Load() (Locks, error) { return s.file.Load() }

// Add locks an agent, and only then records that: a lock must not wait on the record.
func (s *Store) Add(agent string) error {
	err := s.file.Update(func(locks *Locks) error {
		if *locks == nil {
			*locks = Locks{}
		}
		if _, locked := (*locks)[agent]; !locked {
			(*locks)[agent] = time.Now().UTC()
		}
		return nil
	})
	if err != nil {
		return err
	}
	if err := record.Change(s.data, record.Entry{Event: "lock add", Agent: agent}); err != nil {
		return fmt.Errorf("%s is locked, but that could not be recorded: %w", agent, err)
	}
	return nil
}

// Remove records that an agent is unlocked, and then unlocks it.
func (s *Store) Remove(agent string) error {
	return record.Ahead(s.data, func(note func(record.Entry) error) error {
		return s.file.Update(func(locks *Locks) error {
			delete(*locks, agent)
			return note(record.Entry{Event: "lock rm", Agent: agent})
		})
	})
}
