// Package store is a client that knows nothing of rta.
package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"path/filepath"
)

type Store interface {
	Get(ctx context.Context, key string) ([]byte, error)
	Put(ctx context.Context, key string, value []byte) error
}

var drivers = map[string]func(*url.URL) (Store, error){}

func Register(scheme string, open func(*url.URL) (Store, error)) { drivers[scheme] = open }

func init() {
	Register("file", func(u *url.URL) (Store, error) { return dir(u.Path), nil })
	Register("mem", func(*url.URL) (Store, error) { return memory{}, nil })
}

func Open(address string) (Store, error) {
	u, err := url.Parse(address)
	if err != nil {
		return nil, err
	}
	open := drivers[u.Scheme]
	if open == nil {
		return nil, fmt.Errorf("no driver for %q", u.Scheme)
	}
	return open(u)
}

type dir string

func (d dir) Get(_ context.Context, key string) ([]byte, error) {
	return os.ReadFile(filepath.Join(string(d), key))
}
func (d dir) Put(_ context.Context, key string, value []byte) error {
	return atomically(filepath.Join(string(d), key), func(w io.Writer) error { _, err := w.Write(value); return err })
}

func atomically(path string, write func(io.Writer) error) (err error) {
	f, err := os.CreateTemp(filepath.Dir(path), ".draft")
	if err != nil {
		return err
	}
	defer os.Remove(f.Name())
	if err := errors.Join(write(f), f.Chmod(0o600), f.Close()); err != nil {
		return err
	}
	return os.Rename(f.Name(), path)
}

type memory map[string][]byte

func (m memory) Get(_ context.Context, key string) ([]byte, error)     { return m[key], nil }
func (m memory) Put(_ context.Context, key string, value []byte) error { m[key] = value; return nil }

type Overlay struct {
	Store
	Written []string
}

func (o *Overlay) Put(_ context.Context, key string, _ []byte) error {
	o.Written = append(o.Written, key)
	return nil
}

// Cached keeps what fetch returns under the user's cache directory.
func Cached(name string, fetch func() ([]byte, error)) ([]byte, error) {
	base, err := os.UserCacheDir()
	if err != nil {
		return fetch()
	}
	path := filepath.Join(base, "up", name)
	if data, err := os.ReadFile(path); err == nil {
		return data, nil
	}
	data, err := fetch()
	if err != nil {
		return nil, err
	}
	os.MkdirAll(filepath.Dir(path), 0o700)
	return data, atomically(path, func(w io.Writer) error { _, err := w.Write(data); return err })
}
