// Package trust knows which plugin binaries the operator has approved, and which
// credential locations each may read.
//
// Approving a binary copies it into rta's data directory while hashing it. That
// copy is what runs, and only while the file on PATH has the same digest. A
// plugin that rta built and installed has the copy alone.
package trust

import (
	"cmp"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/rtakit/rta/internal/host/store"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// The codes of the errors that say why a plugin may not run.
const (
	CodeUntrusted = "plugin.untrusted"
	CodeMissing   = "plugin.missing"
	CodeDigest    = "plugin.digest"
	CodeStore     = "core.trust.store"
)

const formatVersion = 1

// Store is the list of approvals. It is safe for concurrent use.
type Store struct {
	file   *store.File[map[string]record]
	copies string
}

type record struct {
	Digest  string        `json:"digest"`
	Summary string        `json:"summary"`
	Allowed []plugin.Need `json:"allowed,omitempty"`
	Source  string        `json:"source,omitempty"`
	// Seen is the file on PATH when it was last hashed.
	Seen sighting `json:"seen"`
}

// Approval is one trusted binary.
type Approval struct {
	Name, Digest string
	// Summary is the plugin's own, kept here so that listing plugins reads no declaration.
	Summary string
	Allowed []plugin.Need
	// Source is where an installed plugin was built from. It is empty for one on PATH.
	Source string
	dir    string
}

// Program returns the private copy.
func (a Approval) Program() string { return filepath.Join(a.dir, Prefix+a.Name) }

// Again returns the command that makes the copy and reads its declaration anew.
func (a Approval) Again() string {
	if a.Source != "" {
		return "rta plugin install " + plugin.ShellWord(a.Source)
	}
	return "rta plugin trust " + a.Name
}

// Declaration returns what the binary declared when it was approved.
func (a Approval) Declaration() ([]byte, error) { return os.ReadFile(a.declarationPath()) }

func (a Approval) declarationPath() string { return filepath.Join(a.dir, "declaration.json") }

// Open returns the store in a data directory. It touches nothing.
func Open(data string) *Store {
	return &Store{store.New(filepath.Join(data, "trust.json"), formatVersion, withdraw), filepath.Join(data, "plugins")}
}

// Names returns the name of each plugin that has an approval, sorted.
func (s *Store) Names() ([]string, error) {
	records, err := s.file.Load()
	return slices.Sorted(maps.Keys(records)), storeError(err)
}

// Approval returns the plugin's approval, whatever is on PATH now.
func (s *Store) Approval(name string) (Approval, error) {
	r, err := s.record(name)
	return s.approval(name, r), err
}

// Verify returns the plugin's approval, provided that it is installed, or for the file now on PATH.
func (s *Store) Verify(name string) (Approval, error) {
	r, err := s.record(name)
	if err == nil && r.Source != "" {
		return s.approval(name, r), nil
	}
	path, missing := Find(name)
	if err = cmp.Or(missing, err); err != nil {
		return Approval{}, err
	}
	digest, err := s.digest(name, path, r.Seen)
	if err != nil {
		return Approval{}, view.Errorf(CodeUntrusted, "the plugin %s cannot be checked: %w", name, err)
	}
	if digest != r.Digest {
		return Approval{}, untrusted(name, "has changed since it was trusted")
	}
	return s.approval(name, r), nil
}

func (s *Store) record(name string) (record, error) {
	records, err := s.file.Load()
	r, ok := records[name]
	if err == nil && !ok {
		return r, untrusted(name, "is not trusted")
	}
	return r, storeError(err)
}

func (s *Store) digest(name, path string, last sighting) (string, error) {
	if now, err := stampOf(path); err != nil || now == last.Stamp {
		return last.Digest, err
	}
	seen, err := sight(path, io.Discard)
	if err == nil {
		// Failing to note it only costs another hash.
		_ = s.edit(name, func(r *record) error { r.Seen = seen; return nil })
	}
	return seen.Digest, err
}

func (s *Store) approval(name string, r record) Approval {
	return Approval{Name: name, Digest: r.Digest, Summary: r.Summary, Allowed: r.Allowed, Source: r.Source, dir: filepath.Join(s.copies, name+"-"+r.Digest)}
}

func untrusted(name, why string) error {
	return view.Refusef(CodeUntrusted, "the plugin %s %s", name, why).
		WithHint("to let it run: rta plugin trust " + plugin.ShellWord(name))
}

func storeError(err error) error {
	if err == nil {
		return nil
	}
	return view.Errorf(CodeStore, "no plugin is trusted, because %w", err).
		WithHint("repair the file, or move it away and trust each plugin again")
}
