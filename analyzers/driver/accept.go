package driver

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/load/golist"
	"github.com/rtakit/rta/analyzers/internal/settings"
	"github.com/rtakit/rta/analyzers/internal/settings/baseline"
	"github.com/rtakit/rta/analyzers/internal/settings/yamlfile"
)

// WriteBaseline has the baseline hold the packages' present findings, and no other of theirs. Its
// entries for other packages stay. The report is that of a check afterwards: what no baseline can hold.
func WriteBaseline(ctx context.Context, cfg Config, patterns ...string) (*Report, error) {
	cfg.NoBaseline = true
	r, err := Check(ctx, cfg, patterns...)
	if err != nil {
		return nil, err
	}
	scopes, err := r.scopes(newBaselinePath)
	if err != nil {
		return nil, err
	}
	for _, s := range scopes {
		if err := s.accept(r); err != nil {
			return nil, err
		}
	}
	return r, r.leaveOutBaselines()
}

// newBaselinePath puts a first baseline beside the settings, or else at the root of the module.
func newBaselinePath(dir string) string {
	if path, _ := yamlfile.Find(dir, settings.FileName); path != "" { // Check has passed on any error
		return filepath.Join(filepath.Dir(path), baseline.FileName)
	}
	return filepath.Join(cmp.Or(golist.ModuleRoot(dir), dir), baseline.FileName)
}

func (s *scope) accept(r *Report) error {
	_, entries := s.findings(r)
	entries = slices.DeleteFunc(entries, func(e baseline.Entry) bool { return !e.Acceptable() })
	old, err := baseline.Read(s.path)
	switch missing := errors.Is(err, os.ErrNotExist); {
	case missing && len(entries) == 0:
		return nil
	case missing:
		old = new(baseline.Baseline)
	case err != nil:
		return err
	}
	_, used := old.Match(entries)
	for i, e := range old.Entries {
		if !used[i] && !s.speaksFor(e) {
			entries = append(entries, e)
		}
	}
	return (&baseline.Baseline{Path: s.path, Entries: entries}).Write()
}
