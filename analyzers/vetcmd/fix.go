package vetcmd

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/analyzers/internal/report/fix"
	"github.com/rtakit/rta/internal/sdk/render"
)

// maxRounds ends a run in which fixes keep calling for each other.
const maxRounds = 10

// applyFixes fixes and checks again until nothing is left to fix, and returns the last report.
// If it cannot get that far, it puts every file back.
func (c *command) applyFixes(ctx context.Context, report *driver.Report, patterns []string) (_ *driver.Report, err error) {
	var written []fix.Change
	defer func() { err = c.settle(written, err) }()
	for range maxRounds {
		changes, err := fix.Plan(report.Findings)
		if err != nil || len(changes) == 0 {
			return report, err
		}
		for _, change := range changes {
			if err := change.Write(); err != nil {
				return nil, err
			}
			written = append(written, change)
		}
		if report, err = driver.Check(ctx, c.config(), patterns...); err != nil {
			return nil, err
		}
	}
	return report, nil
}

// settle says what was written, or after an error undoes it.
func (c *command) settle(written []fix.Change, err error) error {
	if err == nil {
		for _, change := range written {
			fmt.Fprintf(c.stderr, "fixed %d in %s\n", change.Fixes, render.InertLine(driver.Relative(c.dir, change.File)))
		}
		return nil
	}
	var undoErr error
	for _, change := range slices.Backward(written) {
		undoErr = errors.Join(undoErr, change.Inverse().Write())
	}
	if len(written) > 0 && undoErr == nil {
		undoErr = errors.New("the fixes were undone: -diff shows them")
	}
	return errors.Join(err, undoErr)
}

// writePatch keeps the report out of the way of whatever reads the patch.
func (c *command) writePatch(report *driver.Report) error {
	changes, err := fix.Plan(report.Findings)
	if err != nil {
		return err
	}
	for _, change := range changes {
		if _, err := c.stdout.Write(change.Diff(c.dir)); err != nil {
			return err
		}
	}
	return report.WriteText(c.stderr, c.textOptions(c.stderr))
}
