package confine

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"
)

// maxLinks ends a cycle of symbolic links.
const maxLinks = 40

// resolver follows symbolic links in absolute paths that may not exist yet.
type resolver struct {
	// crossed holds each link that was followed.
	crossed []string
	budget  int
}

// aliases returns where path's contents are kept. Dotfile managers link a
// credential's directory, or each file in it, to somewhere else.
func (r *resolver) aliases(path string) []string {
	if info, err := os.Stat(path); err == nil && info.Mode()&fs.ModeDevice != 0 {
		return nil // a file switched off with /dev/null
	}
	found := []string{r.resolve(path)}
	entries, _ := os.ReadDir(path) // most of these are absent, or files
	for _, entry := range entries {
		if link := filepath.Join(path, entry.Name()); entry.Type() == fs.ModeSymlink && isFileOf(os.Getuid(), link) {
			found = append(found, r.resolve(link))
		}
	}
	return found
}

func isFileOf(user int, path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && int(info.Sys().(*syscall.Stat_t).Uid) == user
}

func realPath(path string) string { return new(resolver).resolve(path) }

func (r *resolver) resolve(path string) string {
	r.budget = maxLinks
	return r.follow(path)
}

func (r *resolver) follow(path string) string {
	if path == "/" {
		return path
	}
	dir := r.follow(filepath.Dir(path))
	path = filepath.Join(dir, filepath.Base(path))
	target, err := os.Readlink(path)
	if err != nil || r.budget == 0 {
		return path
	}
	r.budget--
	if !slices.Contains(r.crossed, path) {
		r.crossed = append(r.crossed, path)
	}
	if !filepath.IsAbs(target) {
		target = filepath.Join(dir, target)
	}
	return r.follow(filepath.Clean(target))
}
