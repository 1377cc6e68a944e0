package confine

import (
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// maxLinks ends a cycle of symbolic links.
const maxLinks = 40

// aliases returns where path's contents are kept. Dotfile managers link a
// credential's directory, or each file in it, to somewhere else.
func aliases(path string) []string {
	if info, err := os.Stat(path); err == nil && info.Mode()&fs.ModeDevice != 0 {
		return nil // a file switched off with /dev/null
	}
	name := filepath.Join(realPath(filepath.Dir(path)), filepath.Base(path))
	found := []string{name, realPath(name)}
	entries, _ := os.ReadDir(path) // most of these are absent, or files
	for _, entry := range entries {
		if link := filepath.Join(path, entry.Name()); entry.Type() == fs.ModeSymlink && isOwnFile(link) {
			found = append(found, realPath(link))
		}
	}
	return found
}

func isOwnFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && int(info.Sys().(*syscall.Stat_t).Uid) == os.Getuid()
}

// realPath is filepath.EvalSymlinks for an absolute path that may not exist yet.
func realPath(path string) string {
	links := maxLinks
	return follow(path, &links)
}

func follow(path string, links *int) string {
	if path == "/" {
		return path
	}
	dir := follow(filepath.Dir(path), links)
	path = filepath.Join(dir, filepath.Base(path))
	target, err := os.Readlink(path)
	if err != nil || *links == 0 {
		return path
	}
	*links--
	if !filepath.IsAbs(target) {
		target = filepath.Join(dir, target)
	}
	return follow(filepath.Clean(target), links)
}
