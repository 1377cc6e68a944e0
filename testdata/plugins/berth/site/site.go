// Package site knows how a site is laid out on disk:
//
//	releases/<name>/  a checkout each
//	current           a link to the live one
//	env               its settings
//	history           what was done to it
package site

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
)

// Site is one site's directory.
type Site struct{ Name, Dir string }

var validName = regexp.MustCompile(`^[a-z0-9][a-z0-9-]*$`)

// At returns the site of that name under root, which need not exist.
func At(root, name string) (Site, error) {
	if !validName.MatchString(name) {
		return Site{}, fmt.Errorf("%q is not a name of lower-case letters, digits and dashes", name)
	}
	return Site{name, filepath.Join(root, name)}, nil
}

// All returns the sites under root.
func All(root string) (sites []Site, err error) {
	entries, err := os.ReadDir(root)
	for _, e := range entries {
		if s, err := At(root, e.Name()); err == nil && s.Exists() {
			sites = append(sites, s)
		}
	}
	return sites, err
}

// Exists reports whether the site was created.
func (s Site) Exists() bool {
	_, err := os.Stat(s.Release(""))
	return err == nil
}

// Create makes the site's directories.
func (s Site) Create() error { return os.MkdirAll(s.Release(""), 0o755) }

// Release returns the directory of a release.
func (s Site) Release(name string) string { return filepath.Join(s.Dir, "releases", name) }

// Releases returns the names of the releases, oldest first.
func (s Site) Releases() (names []string, err error) {
	entries, err := os.ReadDir(s.Release(""))
	for _, e := range entries {
		names = append(names, e.Name())
	}
	return names, err
}

// Current returns the name of the live release, or "".
func (s Site) Current() string {
	target, err := os.Readlink(filepath.Join(s.Dir, "current"))
	if err != nil {
		return ""
	}
	return filepath.Base(target)
}

// Activate makes a release the live one, in one step.
func (s Site) Activate(release string) error {
	next := filepath.Join(s.Dir, "current.next")
	if err := os.Symlink(s.Release(release), next); err != nil {
		return err
	}
	return os.Rename(next, filepath.Join(s.Dir, "current"))
}

// Size adds up the files of a release.
func (s Site) Size(release string) (total int64) {
	_ = filepath.WalkDir(s.Release(release), func(_ string, d fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if info, err := d.Info(); err == nil && info.Mode().IsRegular() {
			total += info.Size()
		}
		return nil
	})
	return total
}

// Unit returns the name of the site's service.
func (s Site) Unit() string { return "site@" + s.Name + ".service" }
