// Package roots holds an agent's paths inside the directories that it was given.
package roots

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/unicode/norm"
)

const maxPath = 4096

// ErrOutside is the one answer for a path that is refused, whatever the reason:
// an agent must not learn from it what exists outside its roots.
var ErrOutside = errors.New("does not resolve to a place open to this agent")

// Roots says which paths are open.
type Roots struct{ open, closed []string }

// New opens the given directories, which must exist, but for the closed paths in them.
func New(open, closed []string) (*Roots, error) {
	r := &Roots{closed: closed}
	for _, dir := range open {
		resolved, err := Resolve(dir)
		if err != nil {
			return nil, fmt.Errorf("the root %s: %w", dir, err)
		}
		if info, err := os.Stat(resolved); err != nil || !info.IsDir() || dir == "" {
			return nil, fmt.Errorf("the root %q is not a directory", dir)
		}
		r.open = append(r.open, filepath.Clean(resolved))
	}
	return r, nil
}

// Default returns the roots of a server that was given none: the working directory,
// unless that holds the home directory. Desktop clients start servers in such places.
func Default(home string) []string {
	here, err := Resolve(".")
	if err != nil || Holds(here, home) {
		return nil
	}
	return []string{here}
}

// Holds reports whether dir is, or is above, the other directory.
func Holds(dir, other string) bool { return within(canonical(other), canonical(dir)) }

// canonical is the same for every way to write a path. It ignores case, as some file systems do.
func canonical(path string) string {
	if resolved, err := Resolve(path); err == nil {
		path = resolved
	}
	return fold(filepath.Clean(path))
}

// Dirs returns the open directories. A relative path starts from the first.
func (r *Roots) Dirs() []string { return r.open }

// Check returns where the path leads, and whether its last element is a symbolic link.
func (r *Roots) Check(path string) (resolved string, link bool, err error) {
	if len(r.open) == 0 {
		return "", false, ErrOutside
	}
	path = from(r.open[0], path)
	resolved, err = Resolve(path)
	if err != nil || !r.fence().Opens(resolved) {
		return "", false, ErrOutside
	}
	info, err := os.Lstat(strings.TrimRight(path, "/"))
	return resolved, err == nil && info.Mode()&fs.ModeSymlink != 0, nil
}

func fold(path string) string { return strings.ToLower(strings.ToUpper(norm.NFD.String(path))) }

func within(path, dir string) bool {
	return path == dir || strings.HasPrefix(path, strings.TrimSuffix(dir, "/")+"/")
}

// from does not clean the result: after a link, ".." does not undo the name before it.
func from(dir, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return dir + "/" + path
}

// Resolve returns an absolute path with no link in it. The last elements need
// not exist, and a final slash is kept.
func Resolve(path string) (string, error) {
	if len(path) > maxPath {
		return "", fmt.Errorf("a path is longer than %d bytes", maxPath)
	}
	if !filepath.IsAbs(path) {
		dir, err := os.Getwd()
		if err != nil {
			return "", err
		}
		path = from(dir, path)
	}
	resolved, err := follow(path)
	if err == nil && resolved != "/" && strings.HasSuffix(path, "/") {
		resolved += "/"
	}
	return resolved, err
}

func follow(path string) (string, error) {
	resolved, err := filepath.EvalSymlinks(path)
	if !errors.Is(err, fs.ErrNotExist) {
		return resolved, err
	}
	path = strings.TrimRight(path, "/")
	dir, name := filepath.Split(path)
	// Writing through a link that dangles would create its target, wherever that is.
	if _, absent := os.Lstat(path); absent == nil || name == ".." {
		return "", err
	}
	if resolved, err = follow(dir); err != nil {
		return "", err
	}
	return filepath.Join(resolved, name), nil
}
