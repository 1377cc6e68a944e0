package trust

import (
	"path/filepath"
	"slices"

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

// Revoke withdraws the plugin's approval and removes its copy.
func (s *Store) Revoke(name string) error {
	return s.changeCopies(func() error {
		return s.file.Update(func(records *map[string]record) error { delete(*records, name); return nil })
	})
}

// SetAllowed opens or closes credential locations to an approved binary.
func (s *Store) SetAllowed(a Approval, needs []plugin.Need, allowed bool) error {
	return s.edit(a.Name, func(r *record) error {
		if r.Digest != a.Digest {
			return untrusted(a.Name, "was replaced meanwhile")
		}
		r.Allowed = slices.DeleteFunc(r.Allowed, func(need plugin.Need) bool { return slices.Contains(needs, need) })
		if allowed {
			r.Allowed = slices.Compact(slices.Sorted(slices.Values(append(r.Allowed, needs...))))
		}
		return nil
	})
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
