// Package fix applies the fixes of a report to the files they are for.
package fix

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/natefinch/atomic"
	"github.com/rogpeppe/go-internal/diff"

	"github.com/rtakit/rta/analyzers/driver"
)

// Change is one file before and after its fixes.
type Change struct {
	File     string
	Old, New []byte
	// Fixes counts those applied. One that overlaps an earlier one is left for the next run.
	Fixes int
}

// Plan returns what the findings' fixes would do, by file name. It writes nothing.
func Plan(findings []driver.Finding) ([]Change, error) {
	byFile := map[string][]*driver.Fix{}
	for _, f := range findings {
		if f.Fix != nil {
			byFile[f.Fix.File] = append(byFile[f.Fix.File], f.Fix)
		}
	}
	var changes []Change
	for _, file := range slices.Sorted(maps.Keys(byFile)) {
		change, err := planFile(file, byFile[file])
		if err != nil {
			return nil, err
		}
		changes = append(changes, change)
	}
	return changes, nil
}

func planFile(file string, fixes []*driver.Fix) (Change, error) {
	old, err := os.ReadFile(file)
	if err != nil {
		return Change{}, err
	}
	if sha256.Sum256(old) != fixes[0].Sum {
		return Change{}, changedMeanwhile(file)
	}
	edits, applied := compatible(fixes)
	fixed, err := gofmt(apply(old, edits))
	if err != nil {
		return Change{}, fmt.Errorf("the fixes for %s would break it: %w", file, err)
	}
	return Change{file, old, fixed, applied}, nil
}

func changedMeanwhile(file string) error {
	return fmt.Errorf("%s changed while it was being checked: run again", file)
}

// compatible returns, in order, the edits of the fixes that can all be made.
func compatible(fixes []*driver.Fix) (edits []driver.Edit, applied int) {
	for _, fix := range fixes {
		if slices.ContainsFunc(fix.Edits, func(e driver.Edit) bool { return collides(e, edits) }) {
			continue
		}
		edits, applied = append(edits, fix.Edits...), applied+1
	}
	slices.SortFunc(edits, func(a, b driver.Edit) int { return cmp.Or(a.Start-b.Start, a.End-b.End) })
	return slices.Compact(edits), applied
}

func collides(e driver.Edit, edits []driver.Edit) bool {
	return slices.ContainsFunc(edits, func(other driver.Edit) bool {
		return e != other && (e.Start == other.Start || e.Start < other.End && other.Start < e.End)
	})
}

func apply(src []byte, edits []driver.Edit) []byte {
	var out []byte
	next := 0
	for _, e := range edits {
		out = append(append(out, src[next:e.Start]...), e.Text...)
		next = e.End
	}
	return append(out, src[next:]...)
}

// Write replaces the file in one step, keeping its mode, unless it no longer holds Old.
func (c Change) Write() error {
	target, err := filepath.EvalSymlinks(c.File)
	if err != nil {
		return err
	}
	if now, err := os.ReadFile(target); err != nil || !bytes.Equal(now, c.Old) {
		return cmp.Or(err, changedMeanwhile(c.File))
	}
	return atomic.WriteFile(target, bytes.NewReader(c.New))
}

// Inverse returns the change that undoes c.
func (c Change) Inverse() Change { return Change{File: c.File, Old: c.New, New: c.Old} }

// Diff returns the change as a patch that git apply takes in dir.
func (c Change) Diff(dir string) []byte {
	name := filepath.ToSlash(driver.Relative(dir, c.File))
	return diff.Diff("a/"+name, c.Old, "b/"+name, c.New)
}
