package scaffold

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/mod/modfile"

	"github.com/rtakit/rta/sdk/view"
)

// LinkName is what a plugin's go.mod replaces rta with: a link to its source, which
// is in another place on each machine and so is not committed.
const LinkName = ".rta-sdk"

const codeLink = "plugin.link"

// Link is where a plugin's module looks for rta's source.
type Link struct{ Path string }

// FindLink returns that of the module that dir is in, and whether its go.mod uses one.
func FindLink(dir string) (_ Link, used bool) {
	dir, _ = filepath.Abs(dir)
	data, err := os.ReadFile(filepath.Join(dir, "go.mod"))
	if parent := filepath.Dir(dir); err != nil && parent != dir {
		return FindLink(parent)
	}
	mod, err := modfile.Parse("go.mod", data, nil)
	used = err == nil && slices.ContainsFunc(mod.Replace, func(r *modfile.Replace) bool {
		return r.Old.Path == rtaModule && filepath.Clean(r.New.Path) == LinkName
	})
	return Link{filepath.Join(dir, LinkName)}, used
}

// Works reports whether the link leads to rta's source.
func (l Link) Works() bool {
	_, err := readModule(l.Path)
	return err == nil
}

// Target returns the source that the link is to lead to: that given, or else the one this rta came with.
func (l Link) Target(ctx context.Context, given string) (string, error) {
	if info, err := os.Lstat(l.Path); err == nil && info.Mode().Type() != fs.ModeSymlink {
		return "", view.Errorf(codeLink, "%s is not a link, so it is left as it is", l.Path)
	}
	return findSource(ctx, given)
}

// Set makes the link, in place of any other.
func (l Link) Set(source string) error {
	source, err := filepath.EvalSymlinks(source) // it may be given as the link itself
	if err != nil {
		return err
	}
	if err := os.Remove(l.Path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return os.Symlink(source, l.Path)
}

// Lend gives the module in dir the link for a while, if it uses one and has none.
func Lend(ctx context.Context, dir string) (takeBack func(), _ error) {
	link, used := FindLink(dir)
	if _, err := os.Lstat(link.Path); !used || err == nil {
		return func() {}, nil
	}
	source, err := link.Target(ctx, "")
	if err == nil {
		err = link.Set(source)
	}
	return func() { _ = os.Remove(link.Path) }, err
}
