package trust

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/rtakit/rta/internal/host/store"
)

// changeCopies runs change alone, and then removes every copy that no approval
// refers to, including those that a killed rta left.
func (s *Store) changeCopies(change func() error) error {
	unlock, err := store.Lock(s.copies)
	if err != nil {
		return err
	}
	defer unlock()
	if _, err := s.Names(); err != nil {
		return err
	}
	defer s.prune()
	return change()
}

func (s *Store) prune() {
	records, err := s.file.Load()
	if err != nil {
		return
	}
	used := map[string]bool{}
	for name, r := range records {
		used[s.approval(name, r).dir] = true
	}
	entries, _ := os.ReadDir(s.copies)
	for _, entry := range entries {
		if dir := filepath.Join(s.copies, entry.Name()); !used[dir] {
			_ = os.RemoveAll(dir) // the next change tries again
		}
	}
}

func copyIn(path, program string) (sighting, error) {
	dir := filepath.Dir(program)
	if err := errors.Join(os.RemoveAll(dir), store.MkdirAll(dir)); err != nil {
		return sighting{}, err
	}
	f, err := os.OpenFile(program, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o500)
	if err != nil {
		return sighting{}, err
	}
	seen, err := sight(path, f)
	return seen, errors.Join(err, f.Sync(), f.Close())
}

// keep moves a candidate to its place, which repairs an earlier copy of the same digest.
func (s *Store) keep(candidate Approval, declaration []byte) error {
	kept := s.approval(candidate.Name, record{Digest: candidate.Digest})
	if err := store.MkdirAll(kept.dir); err != nil {
		return err
	}
	if err := os.Rename(candidate.Program(), kept.Program()); err != nil {
		return err
	}
	return store.Replace(kept.declarationPath(), declaration)
}
