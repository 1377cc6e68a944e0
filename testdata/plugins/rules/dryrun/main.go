// Command dryrun has the ways in which a handler consults the dry-run flag, or fails to.
package main

import (
	"errors"
	"os"
	"slices"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/testdata/plugins/rules/fx"
)

func main() { fx.Serve("dry", slices.Concat(guarded(), unguarded(), mutations())...) }

func erase() error { return os.Remove("/srv/data") }

func try(run func() error) error { return run() }

type job struct {
	req     plugin.Request
	preview bool
}

func (j *job) byRequest() error {
	if j.req.DryRun {
		return nil
	}
	return erase()
}

func (j job) byCopy() error {
	if !j.preview {
		return erase()
	}
	return nil
}

type disk interface{ erase() error }

type realDisk struct{}

func (realDisk) erase() error { return erase() }

type fakeDisk struct{}

func (fakeDisk) erase() error { return nil }

func diskFor(dry bool) disk {
	if dry {
		return fakeDisk{}
	}
	return realDisk{}
}

// checking returns a handler that honours a dry run only if asked to.
func checking(honours bool) func(plugin.Request) error {
	return func(req plugin.Request) error {
		if req.DryRun && honours {
			return nil
		}
		return erase()
	}
}

var errPreview = errors.New("only a preview")

func refuseDryRun(req plugin.Request) error {
	if req.DryRun {
		return errPreview
	}
	return nil
}

func preview(req plugin.Request) (view.View, bool) {
	if !req.DryRun {
		return nil, false
	}
	return view.Text{Body: "would"}, true
}
