// Package locks keeps the list of agents whose every call is refused.
package locks

import (
	"maps"
	"path/filepath"
	"strings"
	"time"

	"github.com/rtakit/rta/internal/host/store"
)

const version = 1

// Locks holds the time at which each agent was locked, by name.
type Locks map[string]time.Time

// Has reports whether the agent is locked, under a name of any case.
func (l Locks) Has(agent string) bool {
	for name := range l {
		if strings.EqualFold(name, agent) {
			return true
		}
	}
	return false
}

func add(locks *Locks, r store.Restriction) {
	if *locks == nil {
		*locks = Locks{}
	}
	if !locks.Has(r.Name) {
		(*locks)[r.Name] = r.Time.UTC()
	}
}

// Store holds the locks. Any number of goroutines and processes may share it.
type Store struct{ file *store.File[Locks] }

// Open returns the locks kept under a data directory. It touches nothing.
func Open(data string) *Store {
	return &Store{store.New(filepath.Join(data, "locks.json"), version, add)}
}

// Load returns the locks, which the caller must not change.
func (s *Store) Load() (Locks, error) { return s.file.Load() }

// Add locks an agent, also on a full disk.
func (s *Store) Add(agent string) error { return s.file.Restrict(agent) }

// Remove unlocks an agent.
func (s *Store) Remove(agent string) error {
	return s.file.Update(func(locks *Locks) error {
		maps.DeleteFunc(*locks, func(name string, _ time.Time) bool { return strings.EqualFold(name, agent) })
		return nil
	})
}
