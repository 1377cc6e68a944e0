package grants

import (
	"errors"
	"os"
	"path/filepath"
	"slices"

	"github.com/rtakit/rta/internal/host/store"
)

// Spend takes one use of each grant that the call runs on, and returns those
// grants. If something lacks cover it returns that instead, and takes nothing.
func (s *Store) Spend(d Demand) (spent []Grant, lacking []Need, err error) {
	spent, lacking, err = s.cover(d)
	if err != nil || !slices.ContainsFunc(spent, Grant.counted) {
		return spent, lacking, err
	}
	err = s.locked(func() error {
		if spent, lacking, err = s.cover(d); err != nil {
			return err
		}
		return s.take(spent)
	})
	if err != nil {
		return nil, nil, err
	}
	return spent, lacking, nil
}

// Refund gives back what Spend took, for a call that then did not run.
func (s *Store) Refund(spent []Grant) error {
	return s.locked(func() error { return s.giveBack(spent) })
}

func (s *Store) cover(d Demand) ([]Grant, []Need, error) {
	t, err := s.file.Load()
	if err != nil {
		return nil, nil, err
	}
	now, left := s.now(), map[string]int{}
	chosen, lacking := t.cover(d, func(g Grant) bool {
		if _, known := left[g.ID]; g.counted() && !known {
			left[g.ID], _ = s.left(g.ID) // a count that cannot be read is 0, and doctor says why
		}
		return g.current(now) && (!g.counted() || left[g.ID] > 0)
	})
	if len(lacking) > 0 {
		return nil, lacking, nil
	}
	return chosen, nil, nil
}

func (s *Store) locked(do func() error) error {
	s.spending.Lock()
	defer s.spending.Unlock()
	unlock, err := store.Lock(s.file.Path())
	if err != nil {
		return err
	}
	defer unlock()
	return do()
}

func (s *Store) take(grants []Grant) error {
	for i, g := range grants {
		if err := s.adjust(g, -1); err != nil {
			return errors.Join(err, s.giveBack(grants[:i]))
		}
	}
	return nil
}

func (s *Store) giveBack(grants []Grant) (err error) {
	for _, g := range grants {
		err = errors.Join(err, s.adjust(g, +1))
	}
	return err
}

func (s *Store) adjust(g Grant, by int) error {
	if !g.counted() {
		return nil
	}
	left, err := s.left(g.ID)
	if err != nil {
		return err
	}
	return s.setLeft(g.ID, left+by)
}

// Each counted grant has a file with the number of uses left, so that a use
// rewrites a few bytes, and losing the file loses the uses.
func (s *Store) usesDir() string { return filepath.Join(s.data, "uses") }

func (s *Store) left(id string) (int, error) {
	return store.Read[int](filepath.Join(s.usesDir(), id), version)
}

func (s *Store) setLeft(id string, left int) error {
	data, err := store.Encode(version, left)
	if err == nil {
		err = store.MkdirAll(s.usesDir())
	}
	if err != nil {
		return err
	}
	return store.Replace(filepath.Join(s.usesDir(), id), data)
}

// sweep removes the counts of grants that the stored table no longer holds.
func (s *Store) sweep(t table) {
	held := map[string]bool{}
	for _, g := range t {
		held[g.ID] = true
	}
	files, _ := os.ReadDir(s.usesDir()) // a count that stays behind does no harm
	for _, f := range files {
		if !held[f.Name()] {
			_ = os.Remove(filepath.Join(s.usesDir(), f.Name()))
		}
	}
}
