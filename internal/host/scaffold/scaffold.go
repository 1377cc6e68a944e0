// Package scaffold writes a new plugin.
package scaffold

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/module"

	"github.com/rtakit/rta/internal/host/trust"
	"github.com/rtakit/rta/sdk/view"
)

// Project says what to write. Only Name is required.
type Project struct {
	Name   string
	Dir    string
	Module string
	// Source is the root of rta's source, which the plugin's link will lead to.
	Source string
}

// Plan is a project with its defaults filled in and its files ready to write.
type Plan struct {
	Project
	files map[string][]byte
}

// NewPlan checks that the project can be written, and writes nothing.
func NewPlan(ctx context.Context, p Project) (_ *Plan, err error) {
	p.Dir, p.Module = cmp.Or(p.Dir, trust.Prefix+p.Name), cmp.Or(p.Module, trust.Prefix+p.Name)
	if err := module.CheckImportPath(p.Module); err != nil {
		return nil, view.Errorf("plugin.new.module", "--module: %w", err)
	}
	if p.Source, err = findSource(ctx, p.Source); err != nil {
		return nil, err
	}
	plan := &Plan{Project: p}
	if plan.files, err = render(p); err != nil {
		return nil, err
	}
	return plan, plan.checkRoom()
}

// Files returns the names of the files, sorted.
func (p *Plan) Files() []string { return slices.Sorted(maps.Keys(p.files)) }

func (p *Plan) checkRoom() error {
	for _, name := range append(p.Files(), LinkName) {
		path := filepath.Join(p.Dir, name)
		if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
			return view.Errorf("plugin.new.exists", "nothing was written: %v", cmp.Or(err, errors.New(path+" already exists"))).
				WithHint("name another directory with --dir")
		}
	}
	return nil
}

// Write creates the files, and the link.
func (p *Plan) Write() error {
	for name, content := range p.files {
		path := filepath.Join(p.Dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, content, 0o666)); err != nil {
			return err
		}
	}
	return Link{filepath.Join(p.Dir, LinkName)}.Set(p.Source)
}

// Tidy trims go.mod and go.sum, which start as rta's own, to what the plugin uses.
func (p *Plan) Tidy(ctx context.Context) error {
	cmd := exec.CommandContext(ctx, "go", "mod", "tidy")
	cmd.Dir = p.Dir
	if out, err := cmd.CombinedOutput(); err != nil {
		return view.Errorf("plugin.new.tidy", "the plugin is written in %s, but `go mod tidy` failed there: %v\n%s", p.Dir, err, strings.TrimSpace(string(out))).
			WithHint("run it again once Go can fetch modules")
	}
	return nil
}
