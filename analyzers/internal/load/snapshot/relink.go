package snapshot

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/mod/modfile"
)

// relink points the paths in go.mod and go.work files at the right side: into the
// copy for what is in the repository, and at the original for what is not.
func (s *Snapshot) relink(gowork string) error {
	err := filepath.WalkDir(s.tree, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() || vendored(path) {
			return err
		}
		rel, _ := filepath.Rel(s.tree, path) // the walk is under tree
		switch original := filepath.Join(s.repo, rel); entry.Name() {
		case "go.mod":
			return s.relinkModule(path, filepath.Dir(original))
		case "go.work":
			return s.relinkWorkspace(path, path, filepath.Dir(original))
		}
		return nil
	})
	if err != nil {
		return err
	}
	gowork, err = s.workspace(gowork)
	s.Env = append(os.Environ(), "GOWORK="+gowork, "PWD="+s.Dir)
	return err
}

// vendored reports whether a go.mod or go.work has a vendor directory, which must go on agreeing with it.
func vendored(file string) bool {
	name := filepath.Base(file)
	return (name == "go.mod" || name == "go.work") && exists(filepath.Join(filepath.Dir(file), "vendor", "modules.txt"))
}

// workspace returns the copy's GOWORK. A go.work that the commit lacks is taken from the checkout.
func (s *Snapshot) workspace(gowork string) (string, error) {
	if gowork == "" || gowork == "off" {
		return gowork, nil
	}
	if copied, inRepo := s.counterpart(gowork); inRepo && exists(copied) {
		return copied, nil
	}
	borrowed := filepath.Join(s.temp, "go.work")
	if sums, err := os.ReadFile(gowork + ".sum"); err == nil {
		if err := os.WriteFile(borrowed+".sum", sums, 0o600); err != nil {
			return "", err
		}
	}
	return borrowed, s.relinkWorkspace(gowork, borrowed, filepath.Dir(gowork))
}

// target returns the directory to use for one that a file in base names, and whether it is the copy's.
func (s *Snapshot) target(base, dir string) (string, bool) {
	if !filepath.IsAbs(dir) {
		dir = filepath.Join(base, dir)
	}
	return s.counterpart(dir)
}

type replacer interface {
	AddReplace(oldPath, oldVersion, newPath, newVersion string) error
}

func (s *Snapshot) relinkReplaces(file replacer, replaces []*modfile.Replace, base string) error {
	var errs []error
	for _, r := range replaces {
		if r.New.Version != "" || r.New.Path == "" {
			continue
		}
		dir, _ := s.target(base, r.New.Path)
		if rel, err := filepath.Rel(s.tree, dir); err == nil && !exists(dir) {
			dir = filepath.Join(s.repo, rel) // never committed
		}
		errs = append(errs, file.AddReplace(r.Old.Path, r.Old.Version, dir, ""))
	}
	return errors.Join(errs...)
}

func (s *Snapshot) relinkModule(path, base string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	file, err := modfile.Parse(path, data, nil)
	if err != nil {
		return nil // a test's sample, or else the go command will say what is wrong
	}
	if err := s.relinkReplaces(file, file.Replace, base); err != nil {
		return err
	}
	file.Cleanup()
	return os.WriteFile(path, modfile.Format(file.Syntax), 0o600)
}

func (s *Snapshot) relinkWorkspace(from, to, base string) error {
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	file, err := modfile.ParseWork(from, data, nil)
	if err != nil {
		return nil // as for a go.mod
	}
	var uses []*modfile.Use
	for _, use := range file.Use {
		if dir, copied := s.target(base, use.Path); !copied || exists(filepath.Join(dir, "go.mod")) {
			uses = append(uses, &modfile.Use{Path: dir})
		}
	}
	file.SetUse(uses)
	if err := s.relinkReplaces(file, file.Replace, base); err != nil {
		return err
	}
	file.Cleanup()
	return os.WriteFile(to, modfile.Format(file.Syntax), 0o600)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
