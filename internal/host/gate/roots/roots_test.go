package roots_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rtakit/rta/internal/host/gate/roots"
)

// tree makes two roots, a place outside them, and links between them all.
func tree(t testing.TB) (top string, r *roots.Roots) {
	top, err := filepath.EvalSymlinks(t.TempDir())
	for _, dir := range []string{"root/sub/deep", "root/own", "root/kept", "second", "out/dir", "root2"} {
		err = errors.Join(err, os.MkdirAll(filepath.Join(top, dir), 0o700), os.WriteFile(filepath.Join(top, dir, "file"), nil, 0o600))
	}
	for link, target := range map[string]string{
		"root/in": "sub/deep", "root/out": "../out/dir", "root/dangling": "../out/new", "root/loop": "loop",
		"root/to-own": "own", "root/linked-own": "kept", "alias": "root", "out/back": "../root/sub",
	} {
		err = errors.Join(err, os.Symlink(target, filepath.Join(top, link)))
	}
	r, newErr := roots.New([]string{top + "/alias", top + "/second/"}, []string{top + "/root/own", top + "/root/linked-own", top + "/alias/later"})
	if err := errors.Join(err, newErr); err != nil {
		t.Fatal(err)
	}
	return top, r
}

func TestOpenPaths(t *testing.T) {
	top, r := tree(t)
	for path, want := range map[string]string{
		".": "/root", "sub/deep/file": "/root/sub/deep/file", "new/er/file": "/root/new/er/file", "sub/": "/root/sub/",
		"in/file": "/root/sub/deep/file", "in/..": "/root/sub", "in/../new": "/root/sub/new", "../second/file": "/second/file",
		top + "/alias/x": "/root/x", top + "/out/back/x": "/root/sub/x", "~/x": "/root/~/x", "owned": "/root/owned",
	} {
		if got, _, err := r.Check(path); got != top+want {
			t.Errorf("%s: got %q, %v, want %q", path, got, err, top+want)
		}
	}
}

func TestEveryRefusalIsTheSame(t *testing.T) {
	top, r := tree(t)
	for _, path := range []string{
		"..", "../root2/file", top + "/out/dir/file", top + "/out/absent", top + "/out/dir/file/x", "out", "out/file", "out/new", "out/../x",
		"dangling", "dangling/", "dangling/x", "loop", "new/../out/file", "new/../../out", "own", "own/file", "OWN/file", "to-own/new",
		"kept/file", "later/x", "a\x00b", strings.Repeat("a/", 3000),
	} {
		if got, _, err := r.Check(path); err != roots.ErrOutside { //nolint:errorlint // wrapping would tell the cause
			t.Errorf("%.40q: got %q, %v", path, got, err)
		}
	}
}

func TestARootIsADirectory(t *testing.T) {
	top, _ := tree(t)
	for _, root := range []string{"", top + "/absent", top + "/second/file"} {
		if _, err := roots.New([]string{root}, nil); err == nil {
			t.Errorf("%q is a root", root)
		}
	}
}

func FuzzCheck(f *testing.F) {
	top, r := tree(f)
	for _, seed := range []string{"in/../deep/./file", "new/./../out", "sub//../dangling", "out/../back/../to-own"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, path string) {
		if filepath.IsAbs(path) || strings.Count(path, "..") > 1 {
			path = strings.Replace(strings.TrimLeft(path, "/"), "..", "sub", strings.Count(path, "..")-1) // stay in the tree
		}
		resolved, _, err := r.Check(path)
		if err != nil {
			return
		}
		inside := strings.HasPrefix(resolved+"/", top+"/root/") || strings.HasPrefix(resolved+"/", top+"/second/")
		if !inside || strings.HasPrefix(resolved+"/", top+"/root/own/") {
			t.Fatalf("%q leads to %q", path, resolved)
		}
		for p := filepath.Clean(resolved); p != top; p = filepath.Dir(p) {
			if _, err := os.Readlink(p); err == nil {
				t.Fatalf("%q leads through the link %q", path, p)
			}
		}
	})
}
