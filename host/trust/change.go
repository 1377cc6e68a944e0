package trust

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/rtakit/rta/host/store"
	"github.com/rtakit/rta/sdk/plugin"
)

// Inspect looks at a binary that is about to be approved, and returns what it
// declares. An error stops the approval.
type Inspect func(candidate Approval) (declaration []byte, summary string, err error)

// Approve trusts the plugin's file on PATH. What was allowed to another digest is forgotten.
func (s *Store) Approve(name string, inspect Inspect) (Approval, error) {
	path, err := Find(name)
	if err != nil {
		return Approval{}, err
	}
	if err := s.changeCopies(func() error { return s.approve(name, path, inspect) }); err != nil {
		return Approval{}, err
	}
	return s.Approval(name)
}

func (s *Store) approve(name, path string, inspect Inspect) error {
	candidate := Approval{Name: name, dir: filepath.Join(s.copies, ".candidate")}
	seen, err := copyIn(path, candidate.Program())
	if err != nil {
		return err
	}
	candidate.Digest = seen.Digest
	declaration, summary, err := inspect(candidate)
	if err != nil {
		return err
	}
	if err := s.keep(candidate, declaration); err != nil {
		return err
	}
	return s.put(name, record{Digest: seen.Digest, Summary: summary, Seen: seen})
}

func (s *Store) put(name string, r record) error {
	return s.file.Update(func(records *map[string]record) error {
		if *records == nil {
			*records = map[string]record{}
		}
		if old := (*records)[name]; old.Digest == r.Digest {
			r.Allowed = old.Allowed
		}
		(*records)[name] = r
		return nil
	})
}

// Revoke withdraws the plugin's approval, also on a full disk, and removes its copy.
func (s *Store) Revoke(name string) error {
	if err := s.file.Restrict(name); err != nil {
		return err
	}
	if unlock, err := store.LockSoon(s.copies); err == nil { // or else the next approval removes it
		defer unlock()
		s.prune()
	}
	return nil
}

// Allow opens credential locations to an approved binary.
func (s *Store) Allow(a Approval, needs []plugin.Need) error {
	return s.edit(a.Name, func(r *record) error {
		if r.Digest != a.Digest {
			return untrusted(a.Name, "was replaced meanwhile")
		}
		r.Allowed = slices.Compact(slices.Sorted(slices.Values(append(r.Allowed, needs...))))
		return nil
	})
}

// Disallow closes them, also on a full disk.
func (s *Store) Disallow(name string, needs []plugin.Need) error {
	restrictions := make([]string, len(needs))
	for i, need := range needs {
		restrictions[i] = name + "." + string(need)
	}
	return s.file.Restrict(restrictions...)
}

// withdraw applies a restriction: a plugin's name, or that and a need after a dot.
func withdraw(records *map[string]record, restriction store.Restriction) {
	name, need, partly := strings.Cut(restriction.Name, ".")
	r, trusted := (*records)[name]
	if !partly || !trusted {
		delete(*records, name)
		return
	}
	r.Allowed = slices.DeleteFunc(r.Allowed, func(allowed plugin.Need) bool { return string(allowed) == need })
	(*records)[name] = r
}

func (s *Store) edit(name string, change func(*record) error) error {
	return s.file.Update(func(records *map[string]record) error {
		r, ok := (*records)[name]
		if !ok {
			return untrusted(name, "is not trusted")
		}
		err := change(&r)
		(*records)[name] = r
		return err
	})
}
