// Package snapshot lays out a git commit in a temporary directory, so that the go
// command sees it as it would see a checkout. The repository is only read.
package snapshot

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// Snapshot is a copy of one commit's files.
type Snapshot struct {
	// Dir is the counterpart of the directory it was taken from. The commit may not have it.
	Dir string
	// Env is the environment for a go command that runs there.
	Env []string

	temp       string
	repo, tree string // the root of the checkout, and of the copy
}

// Take copies ref from the repository that holds dir. gowork is the go command's GOWORK there.
func Take(ctx context.Context, dir, ref, gowork string) (*Snapshot, error) {
	up, err := git(ctx, dir, nil, "rev-parse", "--show-cdup")
	if err != nil {
		return nil, err
	}
	commit, err := git(ctx, dir, nil, "rev-parse", "--verify", "--quiet", "--end-of-options", ref+"^{commit}")
	if err != nil {
		return nil, cmp.Or(ctx.Err(), fmt.Errorf("%q names no commit here: in a shallow clone, fetch it first", ref))
	}
	s := &Snapshot{repo: root(dir, up)}
	if s.temp, err = os.MkdirTemp("", "rtavet-"); err != nil {
		return nil, err
	}
	s.tree = filepath.Join(s.temp, "tree")
	s.Dir, _ = s.counterpart(dir)
	if err := s.fill(ctx, commit, gowork); err != nil {
		return nil, errors.Join(err, s.Remove())
	}
	return s, nil
}

// root climbs from dir as the user spells it, unless a link on the way leads somewhere else.
func root(dir, up string) string {
	climbed := filepath.Join(dir, up)
	a, errA := os.Stat(climbed)
	b, errB := os.Stat(dir + string(filepath.Separator) + up)
	if errA == nil && errB == nil && os.SameFile(a, b) {
		return climbed
	}
	physical, _ := filepath.EvalSymlinks(dir) // git has just run there
	return filepath.Join(physical, up)
}

// Remove deletes the copy.
func (s *Snapshot) Remove() error { return os.RemoveAll(s.temp) }

// Pattern returns the package pattern that means in Dir what this one means in the checkout.
func (s *Snapshot) Pattern(pattern string) string {
	if copied, ok := s.counterpart(pattern); ok && filepath.IsAbs(pattern) {
		return copied
	}
	return pattern
}

// counterpart returns where the copy has a path of the checkout.
func (s *Snapshot) counterpart(path string) (copied string, inRepo bool) {
	physical, _ := filepath.EvalSymlinks(path)
	for _, path := range []string{path, physical} {
		if rel, err := filepath.Rel(s.repo, path); err == nil && filepath.IsLocal(rel) {
			return filepath.Join(s.tree, rel), true
		}
	}
	return path, false
}

func (s *Snapshot) fill(ctx context.Context, commit, gowork string) error {
	if err := s.extract(ctx, s.repo, commit, s.tree); err != nil {
		return err
	}
	return s.relink(gowork)
}

// extract goes through an index of its own. git archive would obey export-ignore, and git worktree writes to the repository.
func (s *Snapshot) extract(ctx context.Context, repo, commit, into string) error {
	index := []string{"GIT_INDEX_FILE=" + filepath.Join(s.temp, "index")}
	if _, err := git(ctx, repo, index, "read-tree", commit); err != nil {
		return err
	}
	if _, err := git(ctx, repo, index, "checkout-index", "--all", "--prefix="+filepath.ToSlash(into)+"/"); err != nil {
		return err
	}
	if _, err := os.Stat(filepath.Join(into, ".gitmodules")); err != nil {
		return os.MkdirAll(into, 0o700) // the commit may be empty
	}
	entries, err := git(ctx, repo, index, "ls-files", "--stage", "-z")
	if err != nil {
		return err
	}
	return s.extractSubmodules(ctx, repo, entries, into)
}

func (s *Snapshot) extractSubmodules(ctx context.Context, repo, entries, into string) error {
	for entry := range strings.SplitSeq(entries, "\x00") {
		meta, path, _ := strings.Cut(entry, "\t")
		commit, isSubmodule := strings.CutPrefix(meta, "160000 ")
		if !isSubmodule {
			continue
		}
		if _, err := os.Stat(filepath.Join(repo, path, ".git")); err != nil {
			continue // not checked out, so the go command will say if it is missed
		}
		if err := s.extract(ctx, filepath.Join(repo, path), strings.Fields(commit)[0], filepath.Join(into, path)); err != nil {
			return fmt.Errorf("submodule %s: %w", path, err)
		}
	}
	return nil
}

// plainIndex turns off the settings under which an index is partial, or leaves files in the repository.
var plainIndex = []string{"-c", "core.sparseCheckout=false", "-c", "core.splitIndex=false", "-c", "core.fsmonitor=false"}

func git(ctx context.Context, dir string, env []string, args ...string) (string, error) {
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, "git", slices.Concat(plainIndex, args)...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	// A hook's variables describe its own repository, relative to its own directory.
	cmd.Env = append(slices.DeleteFunc(cmd.Environ(), func(v string) bool {
		return strings.HasPrefix(v, "GIT_DIR=") || strings.HasPrefix(v, "GIT_WORK_TREE=")
	}), env...)
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("git %s: %s", args[0], cmp.Or(strings.TrimSpace(stderr.String()), err.Error()))
	}
	return strings.TrimSuffix(string(out), "\n"), nil
}
