package grants

import (
	"errors"
	"maps"
	"path/filepath"
	"sync"
	"time"

	"github.com/rtakit/rta/host/record"
	"github.com/rtakit/rta/host/store"
)

const version = 1

// Store holds the grants. Any number of goroutines and processes may share it.
type Store struct {
	data string
	file *store.File[table]
	now  func() time.Time

	// spending keeps all but one goroutine from holding a thread while it waits for the lock.
	spending sync.Mutex
}

// Open returns the grants kept under a data directory. It touches nothing.
func Open(data string) *Store {
	return &Store{data: data, file: store.New[table](filepath.Join(data, "grants.json"), version), now: time.Now}
}

// Path returns the file that lists the grants.
func (s *Store) Path() string { return s.file.Path() }

// Issue records and then stores grants that last for ttl, each in place of any
// with its key. It sets their IDs and times.
func (s *Store) Issue(ttl time.Duration, grants []Grant) error {
	return record.Ahead(s.data, func(note func(record.Entry) error) error {
		return s.update(func(t table, now time.Time) error {
			for i := range grants {
				g := &grants[i]
				g.ID, g.Issued, g.Expires = record.NewID(), now, now.Add(ttl)
				if err := s.prepare(*g, note); err != nil {
					return err
				}
				t[g.Key] = *g
			}
			return nil
		})
	})
}

func (s *Store) prepare(g Grant, note func(record.Entry) error) error {
	if err := g.check(); err != nil {
		return err
	}
	if err := note(g.entry("grant allow")); err != nil || !g.counted() {
		return err
	}
	return s.setLeft(g.ID, g.MaxUses)
}

// Revoke removes the grants that match and returns them. Taking authority away
// does not wait on the record: an error beside them says that only that failed.
func (s *Store) Revoke(match func(Grant) bool) (revoked []Grant, err error) {
	err = s.update(func(t table, _ time.Time) error {
		for _, g := range t.sorted() {
			if match(g) {
				revoked = append(revoked, g)
				delete(t, g.Key)
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	for _, g := range revoked {
		err = errors.Join(err, record.Change(s.data, g.entry("grant revoke")))
	}
	return revoked, err
}

// update changes the table under its lock, clearing away what has expired.
func (s *Store) update(change func(table, time.Time) error) error {
	return s.file.Update(func(t *table) error {
		if *t == nil {
			*t = table{}
		}
		s.sweep(*t)
		now := s.now().UTC()
		maps.DeleteFunc(*t, func(_ Key, g Grant) bool { return !now.Before(g.Expires) })
		return change(*t, now)
	})
}

// Standing is a grant that has not expired.
type Standing struct {
	Grant
	// Left is how many uses remain, if they are counted.
	Left int
	// Problem says why that number cannot be read.
	Problem error
}

// List returns the grants that have not expired, sorted by key.
func (s *Store) List() (list []Standing, _ error) {
	t, err := s.file.Load()
	for _, g := range t.sorted() {
		if standing := (Standing{Grant: g}); s.now().Before(g.Expires) {
			if g.counted() {
				standing.Left, standing.Problem = s.left(g.ID)
			}
			list = append(list, standing)
		}
	}
	return list, err
}
