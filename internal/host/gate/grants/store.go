package grants

import (
	"maps"
	"path/filepath"
	"sync"
	"time"

	"github.com/rtakit/rta/internal/host/record"
	"github.com/rtakit/rta/internal/host/store"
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
	return &Store{data: data, file: store.New(filepath.Join(data, "grants.json"), version, revoke), now: time.Now}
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
				t[g.folded()] = *g
			}
			return nil
		})
	})
}

func (s *Store) prepare(g Grant, note func(record.Entry) error) error {
	if err := g.check(); err != nil {
		return err
	}
	if err := note(g.Entry("grant allow")); err != nil || !g.counted() {
		return err
	}
	return s.setLeft(g.ID, g.MaxUses)
}

// Revoke removes the grants that match, also on a full disk, and returns them. The caller records that.
func (s *Store) Revoke(match func(Grant) bool) (revoked []Grant, _ error) {
	list, err := s.List()
	var ids []string
	for _, g := range list {
		if match(g.Grant) {
			revoked, ids = append(revoked, g.Grant), append(ids, g.ID)
		}
	}
	if err == nil && len(ids) > 0 {
		err = s.file.Restrict(ids...)
	}
	if err != nil {
		return nil, err
	}
	return revoked, nil
}

func revoke(t *table, r store.Restriction) {
	maps.DeleteFunc(*t, func(_ Key, g Grant) bool { return g.ID == r.Name })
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
