// Package store acts through files, a program and SQL.
package store

import (
	"database/sql"
	"os"
	"os/exec"
	"path/filepath"
)

type Store struct{ dir string }

func Open(dir string) *Store { return &Store{dir} }

func (s *Store) Drop(name string) error { return os.RemoveAll(filepath.Join(s.dir, name)) }

var Remove = os.Remove

func Label(path string) error { return os.WriteFile(path+".label", nil, 0o600) }

func Slip(path string) ([]byte, error) { return os.ReadFile(path) }

func Git(args ...string) error { return exec.Command("git", args...).Run() }

type Queryer interface {
	Query(query string, args ...any) (*sql.Rows, error)
}

func Fetch[T any](q Queryer, text string) (row T, err error) {
	rows, err := q.Query(text)
	if err != nil {
		return row, err
	}
	return row, rows.Close()
}
