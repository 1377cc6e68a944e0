package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/testdata/plugins/rules/fx"
)

func unguarded() []plugin.Capability {
	return []plugin.Capability{
		fx.Write("dry.never", func(plugin.Request) error {
			return os.Remove("/srv/data") // expect: dryrun dryrun@dry.never
		}),
		fx.Write("dry.late", func(req plugin.Request) error { // expect: dryrun@dry.late
			if err := erase(); err != nil || req.DryRun {
				return err
			}
			return nil
		}),
		fx.Write("dry.inverted", func(req plugin.Request) error { return job{preview: !req.DryRun}.byCopy() }), // expect: dryrun@dry.inverted
		fx.Write("dry.uncopied", func(plugin.Request) error { return job{}.byCopy() }),                         // expect: dryrun@dry.uncopied
		fx.Write("dry.interface", func(plugin.Request) error { return diskFor(false).erase() }),                // expect: dryrun@dry.interface
		fx.Write("dry.factory", checking(false)),                                                               // expect: dryrun@dry.factory
		fx.Write("dry.ignored", func(req plugin.Request) error { // expect: dryrun@dry.ignored
			_ = refuseDryRun(req)
			return erase()
		}),
		fx.Write("dry.branch", func(req plugin.Request) error { // expect: dryrun@dry.branch
			if req.DryRun && !req.Bool("force") {
				return nil
			}
			return erase()
		}, fx.In("force", plugin.Bool)),
		fx.Write("dry.fresh", func(req plugin.Request) error { // expect: dryrun@dry.fresh
			return (&job{req: plugin.NewRequest(req.Values(), false, true)}).byRequest()
		}),
		fx.Write("dry.deferred", func(req plugin.Request) error { // expect: dryrun@dry.deferred
			defer erase()
			return refuseDryRun(req)
		}),
		fx.Write("dry.goroutine", func(plugin.Request) error { // expect: dryrun@dry.goroutine
			go erase()
			return nil
		}),
		fx.Write("dry.walk", func(plugin.Request) error { // expect: dryrun@dry.walk
			return filepath.WalkDir("/srv", func(path string, _ fs.DirEntry, _ error) error { return os.Remove(path) })
		}),
		fx.Write("dry.once", func(plugin.Request) error { // expect: dryrun@dry.once
			var once sync.Once
			once.Do(func() { erase() })
			return nil
		}),
		fx.Write("dry.table", func(req plugin.Request) error { // expect: dryrun@dry.table
			steps := map[string]func() error{"keep": fakeDisk{}.erase, "erase": erase}
			return steps[req.String("step")]()
		}, fx.In("step", plugin.String)),
		fx.Write("dry.recursive", func(req plugin.Request) error { return descend(req.Int("depth")) }, fx.In("depth", plugin.Int)), // expect: dryrun@dry.recursive
	}
}

func descend(depth int) error {
	if depth == 0 {
		return erase()
	}
	return descend(depth - 1)
}
