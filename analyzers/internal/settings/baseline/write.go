package baseline

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/natefinch/atomic"
	"go.yaml.in/yaml/v3"
)

const header = "# Findings that rtavet leaves out. `rtavet baseline` rewrites this file.\n"

// Write replaces the file in one step.
func (b *Baseline) Write() error {
	data, err := b.Format()
	if err != nil {
		return err
	}
	_, missing := os.Stat(b.Path)
	if err := atomic.WriteFile(b.Path, bytes.NewReader(data)); err != nil || missing == nil {
		return err
	}
	return os.Chmod(b.Path, 0o644) // a temporary file is its owner's alone
}

// Format returns the file's content, in an order that moving code does not change.
func (b *Baseline) Format() ([]byte, error) {
	entries := slices.Clone(b.Entries)
	for i, e := range entries {
		file, err := filepath.Rel(filepath.Dir(b.Path), e.File)
		if err != nil {
			return nil, err
		}
		entries[i].File = filepath.ToSlash(file)
	}
	slices.SortStableFunc(entries, func(a, b Entry) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Rule, b.Rule), cmp.Compare(a.Code, b.Code), cmp.Compare(a.Message, b.Message))
	})
	out := bytes.NewBufferString(header)
	encoder := yaml.NewEncoder(out)
	encoder.SetIndent(2)
	err := errors.Join(encoder.Encode(file{version, entries}), encoder.Close())
	if out.Len() > MaxBytes {
		return nil, fmt.Errorf("%s: the file would be over the limit of %d MiB: turn off the rules with the most findings", b.Path, MaxBytes>>20)
	}
	return out.Bytes(), err
}

type file struct {
	Version  int     `yaml:"version"`
	Findings []Entry `yaml:"findings"`
}
