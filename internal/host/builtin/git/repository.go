package git

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rtakit/rta/internal/host/gate/roots"
	"github.com/rtakit/rta/sdk/view"
)

// repository is one that git can be run in.
type repository struct {
	// dir is where git runs: in the end, the top of the working tree.
	dir string
	// gitDir is empty until git has found the repository.
	gitDir string
	// keptTo holds the path that the call is narrowed to, if it is.
	keptTo   []string
	settings []setting
	fence    roots.Fence
}

func open(ctx context.Context, path string) (r repository, err error) {
	if path, err = roots.Resolve(path); err != nil {
		return r, view.Errorf(codeFailed, "%w", err)
	}
	r = repository{dir: nearestDirectory(path), settings: inert(), fence: roots.FenceOf(ctx)}
	keys, err := r.configKeys(ctx)
	if err != nil {
		return r, err
	}
	r.settings = append(r.settings, withoutFilters(keys)...)
	l, err := r.locate(ctx)
	if err == nil {
		err = r.holdToRoots(ctx, l, keys)
	}
	if err != nil {
		return r, err
	}
	return r.narrowed(l, path)
}

// nearestDirectory lets a call name a file, also one that was deleted.
func nearestDirectory(path string) string {
	if info, err := os.Stat(path); err == nil && info.IsDir() || path == "/" {
		return path
	}
	return nearestDirectory(filepath.Dir(path))
}

// configKeys fails for a git before 2.31, which would pass over the settings in silence.
func (r repository) configKeys(ctx context.Context) ([]string, error) {
	r.settings = append(slices.Clone(r.settings), setting{"rta.heard", "true"})
	output, err := r.run(ctx, "config", "--list", "--name-only", "-z")
	keys := slices.Compact(slices.Sorted(slices.Values(fields(output))))
	if err == nil && !slices.Contains(keys, "rta.heard") {
		err = view.Errorf(codeFailed, "this takes git 2.31 or later")
	}
	return keys, err
}

// layout is where a repository keeps its parts. The common directory is its own, but in a linked working tree.
type layout struct{ top, own, common string }

func (r repository) locate(ctx context.Context) (layout, error) {
	output, err := r.run(ctx, "rev-parse", "--path-format=absolute", "--show-toplevel", "--git-dir", "--git-common-dir")
	if err != nil {
		return layout{}, err
	}
	lines := strings.Split(strings.TrimSuffix(output, "\n"), "\n")
	if len(lines) != 3 {
		return layout{}, view.Errorf(codeFailed, "the repository's path has a line break in it")
	}
	return layout{lines[0], lines[1], lines[2]}, nil
}

// narrowed names the repository outright, so that git does not go on to find another, with other filters.
func (r repository) narrowed(l layout, path string) (repository, error) {
	relative, err := filepath.Rel(l.top, path)
	if err != nil || !filepath.IsLocal(relative) {
		return r, view.Errorf(codeFailed, "the repository's config puts its working tree elsewhere")
	}
	if r.dir, r.gitDir = l.top, l.own; relative != "." {
		r.keptTo = []string{relative}
	}
	return r, nil
}

// revisions returns the arguments that end a command: the revision, if any, and the path.
func (r repository) revisions(rev string) ([]string, error) {
	switch {
	case strings.HasPrefix(rev, "-") || strings.Contains(rev, ":"):
		return nil, view.Errorf("git.rev", "%q is not a branch, a tag, a commit or a range", rev)
	case rev == "":
		return append([]string{"--"}, r.keptTo...), nil
	}
	return append([]string{rev, "--"}, r.keptTo...), nil
}
