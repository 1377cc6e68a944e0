// Package store keeps the pantry's jars.
package store

import (
	"fmt"
	"os"
	"path/filepath"
)

// Store is what the tools need.
type Store interface {
	Page(number, size int) (string, error)
	Save(content string) error
}

// Files is a Store in a directory.
type Files struct{ Dir string }

// Page returns some of the jars.
func (f Files) Page(number, size int) (string, error) {
	jars, err := os.ReadFile(filepath.Join(f.Dir, "jars"))
	return fmt.Sprint(number, size, string(jars)), err
}

// Save replaces them.
func (f Files) Save(content string) error {
	return os.WriteFile(filepath.Join(f.Dir, "jars"), []byte(content), 0o600)
}
