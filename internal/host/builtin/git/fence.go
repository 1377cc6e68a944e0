package git

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rtakit/rta/internal/host/gate"
	"github.com/rtakit/rta/sdk/view"
)

func outside() *view.Error {
	return view.Refusef(gate.CodePath, "that would have git read outside the places open to this agent").
		WithHint("the whole repository has to be inside a root")
}

// holdToRoots refuses a repository that reaches outside an agent's roots.
func (r repository) holdToRoots(ctx context.Context, l layout, keys []string) error {
	switch {
	case !r.fence.Held:
		return nil
	case !r.fence.Leads(l.top):
		return outside()
	case !r.fence.Leads(l.own):
		if l.pointsBack(keys) {
			return nil
		}
		return outside()
	case !r.fence.Leads(l.common) || r.linksOut(l.own) || l.common != l.own && r.linksOut(l.common):
		return outside()
	}
	return r.checkAlternates(ctx)
}

// pointsBack reports whether a git directory outside the roots, which the agent cannot have
// written, itself names the working tree: that of a linked working tree or a submodule does.
func (l layout) pointsBack(keys []string) bool {
	named, _ := os.ReadFile(filepath.Join(l.own, "gitdir"))
	back := strings.TrimSpace(string(named))
	if !filepath.IsAbs(back) {
		back = filepath.Join(l.own, back)
	}
	return back == filepath.Join(l.top, ".git") || l.own == l.common && slices.Contains(keys, "core.worktree")
}

// linksOut passes over the hooks, which people do link to, and which never run here.
func (r repository) linksOut(dir string) bool {
	return filepath.WalkDir(dir, func(path string, e fs.DirEntry, err error) error {
		hooks := filepath.Join(dir, "hooks")
		if err == nil && e.Type() == fs.ModeSymlink && path != hooks && filepath.Dir(path) != hooks && !r.fence.Leads(path) {
			return fs.ErrPermission
		}
		return nil
	}) != nil
}

// checkAlternates looks at the other repositories that this one borrows objects from.
func (r repository) checkAlternates(ctx context.Context) error {
	output, err := r.run(ctx, "count-objects", "-v")
	for line := range strings.Lines(output) {
		path, borrowed := strings.CutPrefix(strings.TrimSuffix(line, "\n"), "alternate: ")
		if borrowed && (!filepath.IsAbs(path) || !r.fence.Leads(path) || r.linksOut(path)) {
			return outside()
		}
	}
	return err
}

// opens judges a name from the index or a commit, where anything can stand.
func (r repository) opens(name string) bool {
	return !r.fence.Held || filepath.IsLocal(name) && r.fence.Opens(filepath.Join(r.dir, name))
}
