package trust

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/rtakit/rta/internal/host/store"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// Inspect looks at a binary that is about to be approved, and returns what it
// declares. An error stops the approval.
type Inspect func(candidate Approval) (declaration []byte, summary string, err error)

// Binary is a file that is to be trusted.
type Binary struct {
	Name, Path string
	// Digest, if set, is the SHA-256 that the file must have.
	Digest string
	// Source is where rta built it from. Without one, it is the plugin's file on PATH.
	Source string
}

// Check refuses a digest that is not the one expected.
func (b Binary) Check(digest string) error {
	if b.Digest != "" && b.Digest != digest {
		return view.Refusef(CodeDigest, "%s has the SHA-256 %s, and not %s, so it was not run", b.Path, digest, b.Digest)
	}
	return nil
}

// Approve trusts a binary. What was allowed to another digest is forgotten.
func (s *Store) Approve(b Binary, inspect Inspect) (Approval, error) {
	if err := s.changeCopies(func() error { return s.approve(b, inspect) }); err != nil {
		return Approval{}, err
	}
	return s.Approval(b.Name)
}

func (s *Store) approve(b Binary, inspect Inspect) error {
	candidate := Approval{Name: b.Name, dir: filepath.Join(s.copies, ".candidate")}
	seen, err := copyIn(b.Path, candidate.Program())
	if err == nil {
		err = b.Check(seen.Digest)
	}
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
	return s.put(b.Name, record{Digest: seen.Digest, Summary: summary, Source: b.Source, Seen: seen})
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
