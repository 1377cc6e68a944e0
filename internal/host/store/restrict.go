package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// A Restriction takes something out of what a document allows. It has to hold
// even when the document cannot be rewritten, because the disk is full or a
// stopped process has the lock. Then it waits as the name of an empty file
// beside the document: each reader applies it, and the next update stores it.
type Restriction struct {
	// Name says what to take away, in characters that a file's name can have.
	Name string
	Time time.Time
}

// Restrict applies the named restrictions durably, and waits for no lock longer than Patience.
func (f *File[T]) Restrict(names ...string) error {
	err := f.update(LockSoon, func(value *T) error {
		for _, name := range names {
			f.apply(value, Restriction{name, time.Now()})
		}
		return nil
	})
	if err == nil || errors.Is(err, ErrUnreadable) || f.leaveWaiting(names) != nil {
		return err
	}
	return nil
}

// flag is made with the first restriction that has to wait, and stays. Until then readers need not list the directory.
func (f *File[T]) flag() string { return f.path + ".waiting" }

func (f *File[T]) waitingPath(name string) string { return f.flag() + "." + name }

func (f *File[T]) leaveWaiting(names []string) error {
	err := touch(f.flag())
	for _, name := range names {
		err = errors.Join(err, touch(f.waitingPath(name)))
	}
	if err == nil {
		_ = SyncDir(filepath.Dir(f.path)) // they are in force, whatever a full disk makes of this
	}
	return err
}

func touch(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

// waiting is called before the document is read, since an update removes them only after it has stored them.
func (f *File[T]) waiting() (all []Restriction, _ error) {
	if _, err := os.Lstat(f.flag()); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	files, err := os.ReadDir(filepath.Dir(f.path))
	for _, file := range files {
		if name, ok := strings.CutPrefix(file.Name(), filepath.Base(f.waitingPath(""))); ok {
			r := Restriction{name, time.Now()}
			if info, err := file.Info(); err == nil {
				r.Time = info.ModTime()
			}
			all = append(all, r)
		}
	}
	return all, unreadable(f.path, err)
}

// readRestricted returns a private copy of the value.
func (f *File[T]) readRestricted(waiting []Restriction) (T, error) {
	value, err := Read[T](f.path, f.version)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return value, err
	}
	for _, r := range waiting {
		f.apply(&value, r)
	}
	return value, nil
}

func (f *File[T]) forget(stored []Restriction) (err error) {
	for _, r := range stored {
		err = errors.Join(err, os.Remove(f.waitingPath(r.Name)))
	}
	return err
}
