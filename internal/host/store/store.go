// Package store keeps small JSON documents that several processes share.
//
// A document carries a format version and is replaced by atomic rename under a
// lock. One that cannot be read yields an error and is never overwritten.
package store

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"sync"
)

// File is one document, holding a T. It is safe for concurrent use.
type File[T any] struct {
	path    string
	version int
	apply   func(*T, Restriction)

	mu   sync.Mutex
	last *snapshot[T]
}

// snapshot keeps its file open, so that no successor can reuse the inode and pass for it.
type snapshot[T any] struct {
	file  *os.File
	info  fs.FileInfo
	value T
}

// New names a document, the one format version it may have, and how a restriction applies to it. It touches nothing.
func New[T any](path string, version int, apply func(*T, Restriction)) *File[T] {
	return &File[T]{path: path, version: version, apply: apply}
}

// Path returns where the document is kept.
func (f *File[T]) Path() string { return f.path }

// Load returns the current value, or the zero T if there is no file yet. While
// the file is unchanged that costs a stat or two, and callers share the value: they
// must not modify it.
func (f *File[T]) Load() (T, error) {
	switch waiting, err := f.waiting(); {
	case err != nil:
		return *new(T), err
	case len(waiting) > 0:
		return f.readRestricted(waiting)
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.last != nil && f.last.current(f.path) {
		return f.last.value, nil
	}
	next, err := f.read()
	if err != nil {
		return *new(T), err
	}
	f.last.close()
	f.last = next
	return next.value, nil
}

// Update hands change a private copy of the current value and stores the result
// durably, all under the lock. If change fails, nothing is written.
func (f *File[T]) Update(change func(*T) error) error { return f.update(Lock, change) }

func (f *File[T]) update(lock func(path string) (unlock func(), err error), change func(*T) error) error {
	unlock, err := lock(f.path)
	if err != nil {
		return err
	}
	defer unlock()
	waiting, err := f.waiting()
	if err != nil {
		return err
	}
	value, err := f.readRestricted(waiting)
	if err != nil {
		return err
	}
	if err := change(&value); err != nil {
		return err
	}
	if err := f.write(value); err != nil {
		return err
	}
	return f.forget(waiting)
}

func (f *File[T]) write(value T) error {
	data, err := Encode(f.version, value)
	if err != nil {
		return err
	}
	return Replace(f.path, data)
}

func (f *File[T]) read() (*snapshot[T], error) {
	file, err := os.Open(f.path)
	if errors.Is(err, fs.ErrNotExist) {
		return &snapshot[T]{}, nil
	}
	s := &snapshot[T]{file: file}
	if err == nil {
		err = s.decode(f.version)
	}
	if err != nil {
		s.close()
		return nil, unreadable(f.path, err)
	}
	return s, nil
}

func (s *snapshot[T]) decode(version int) (err error) {
	if s.info, err = s.file.Stat(); err != nil {
		return err
	}
	data, err := io.ReadAll(s.file)
	if err != nil {
		return err
	}
	s.value, err = Decode[T](data, version)
	return err
}

func (s *snapshot[T]) current(path string) bool {
	now, err := os.Stat(path)
	if s.file == nil {
		return errors.Is(err, fs.ErrNotExist)
	}
	return err == nil && os.SameFile(now, s.info) && now.Size() == s.info.Size() && now.ModTime().Equal(s.info.ModTime())
}

func (s *snapshot[T]) close() {
	if s != nil && s.file != nil {
		_ = s.file.Close()
	}
}
