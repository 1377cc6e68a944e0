package install

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rtakit/rta/internal/sdk/secrets"
)

func (s *Source) checkOut(ctx context.Context, location, ref string) (err error) {
	repository, subdirectory := location, ""
	if isDir(location) {
		if location, err = filepath.Abs(location); err != nil {
			return err
		}
		repository, subdirectory = enclosing(ctx, location)
	}
	if _, err := git(ctx, "", "clone", "--quiet", "--no-checkout", "--", repository, s.clone); err != nil {
		return err
	}
	commit, err := s.commit(ctx, cmp.Or(ref, "HEAD"))
	if err != nil {
		return err
	}
	s.Dir, s.Origin = filepath.Join(s.clone, subdirectory), secrets.MaskPasswords(location)+"@"+commit
	_, err = git(ctx, s.clone, "checkout", "--quiet", "--detach", commit)
	return err
}

// enclosing returns the work tree that holds a directory, and the way down to it. A bare repository is its own.
func enclosing(ctx context.Context, dir string) (repository, subdirectory string) {
	out, err := git(ctx, dir, "rev-parse", "--show-toplevel", "--show-prefix")
	if err != nil {
		return dir, ""
	}
	repository, subdirectory, _ = strings.Cut(out, "\n")
	return repository, subdirectory
}

// commit finds a tag or a commit by its name, and a branch under the remote's.
func (s *Source) commit(ctx context.Context, ref string) (string, error) {
	for _, name := range []string{ref, "origin/" + ref} {
		if commit, err := git(ctx, s.clone, "rev-parse", "--verify", "--quiet", "--end-of-options", name+"^{commit}"); err == nil {
			return commit, nil
		}
	}
	return "", fmt.Errorf("the repository has no branch, tag or commit %q", ref)
}

func git(ctx context.Context, dir string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "git", args...)
	cmd.Dir, cmd.Env = dir, slices.DeleteFunc(os.Environ(), namesARepository)
	out, err := cmd.Output()
	if failure, ok := errors.AsType[*exec.ExitError](err); ok {
		err = fmt.Errorf("git %s: %s", args[0], strings.TrimSpace(string(failure.Stderr)))
	}
	return strings.TrimSpace(string(out)), err
}

// namesARepository finds what a git hook is given, and would turn the checkout on the user's own work tree.
func namesARepository(variable string) bool {
	name, _, _ := strings.Cut(variable, "=")
	return slices.Contains([]string{"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY"}, name)
}
