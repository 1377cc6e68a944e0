// Package watch notices what a handler does besides answering.
package watch

import (
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"time"

	"github.com/google/go-cmp/cmp"
)

// shownBytes is the size up to which a change shows a file's content, and not its hash.
const shownBytes = 512

// Files is the state of a directory, by relative path.
type Files map[string]File

// File is the state of one directory entry.
type File struct {
	Mode, Content, Modified string
}

// Snapshot records all that is under dir. It follows no link.
func Snapshot(dir string) Files {
	files := Files{}
	_ = filepath.WalkDir(dir, func(path string, _ fs.DirEntry, _ error) error {
		name, _ := filepath.Rel(dir, path)
		files[filepath.ToSlash(name)] = describe(path)
		return nil
	})
	return files
}

// describe takes an error for a state like any other.
func describe(path string) File {
	info, err := os.Lstat(path)
	if err != nil {
		return File{Content: err.Error()}
	}
	file := File{Mode: info.Mode().String()}
	// A directory's time is left out, so that a temporary file that is gone again is no change.
	switch {
	case info.Mode().IsRegular():
		file.Modified = info.ModTime().Format(time.RFC3339Nano)
		file.Content, err = content(path, info.Size())
	case info.Mode()&fs.ModeSymlink != 0:
		file.Content, err = os.Readlink(path)
	}
	if err != nil {
		file.Content = err.Error()
	}
	return file
}

func content(path string, size int64) (string, error) {
	if size <= shownBytes {
		data, err := os.ReadFile(path)
		return string(data), err
	}
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	sum := sha256.New()
	_, err = io.Copy(sum, f)
	return fmt.Sprintf("%d bytes, SHA-256 %x", size, sum.Sum(nil)), err
}

// Diff shows the entries that differ in a later snapshot, or "" when none does.
func (f Files) Diff(after Files) string {
	return cmp.Diff(f.without(after), after.without(f))
}

// Undated returns the state without the times of files.
func (f Files) Undated() Files {
	undated := Files{}
	for name, file := range f {
		file.Modified = ""
		undated[name] = file
	}
	return undated
}

func (f Files) without(other Files) Files {
	rest := maps.Clone(f)
	maps.DeleteFunc(rest, func(name string, file File) bool { return other[name] == file })
	return rest
}
