package main

import (
	"context"
	"os"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/testdata/plugins/rules/fx"
)

type dryKey struct{}

func guarded() []plugin.Capability {
	return []plugin.Capability{
		fx.Write("dry.ok.discloses", fx.Nothing),
		fx.Write("dry.ok.callback", func(req plugin.Request) error {
			return try(func() error {
				return try(func() error { return (&job{req: req}).byRequest() })
			})
		}),
		fx.Write("dry.ok.copied", func(req plugin.Request) error { return try(job{preview: req.DryRun}.byCopy) }),
		fx.Write("dry.ok.interface", func(req plugin.Request) error { return diskFor(req.DryRun).erase() }),
		fx.Write("dry.ok.factory", checking(true)),
		fx.Write("dry.ok.sentinel", func(req plugin.Request) error {
			if err := refuseDryRun(req); err != nil {
				return err
			}
			return erase()
		}),
		fx.Write("dry.ok.result", func(req plugin.Request) error {
			if _, done := preview(req); done {
				return nil
			}
			return erase()
		}),
		fx.Write("dry.ok.loop", func(req plugin.Request) error {
			for range req.StringSlice("names") {
				if req.DryRun {
					continue
				}
				erase()
			}
			return nil
		}, fx.In("names", plugin.StringSlice)),
		fx.Write("dry.ok.either", func(req plugin.Request) error {
			if req.Bool("check") || req.DryRun {
				return nil
			}
			return erase()
		}, fx.In("check", plugin.Bool)),
		fx.Write("dry.ok.correlated", func(req plugin.Request) error {
			save := req.Bool("save")
			if save && req.DryRun {
				return nil
			}
			if save {
				return erase()
			}
			return nil
		}, fx.In("save", plugin.Bool)),
		fx.Write("dry.ok.text", func(req plugin.Request) error {
			out := req.String("out")
			if req.DryRun && out != "" {
				return nil
			}
			if out == "" {
				return nil
			}
			return os.WriteFile(out, nil, 0o600)
		}, fx.In("out", plugin.Path)),
		fx.Write("dry.ok.mode", func(req plugin.Request) error {
			switch map[bool]string{true: "plan", false: "apply"}[req.DryRun] {
			case "apply":
				return erase()
			}
			return nil
		}),
		fx.Write("dry.ok.swapped", func(req plugin.Request) error {
			remove := os.Remove
			if req.DryRun {
				remove = func(string) error { return nil }
			}
			return remove("/srv/data")
		}),
		fx.Write("dry.ok.context", func(req plugin.Request) error {
			ctx := context.WithValue(context.Background(), dryKey{}, req.DryRun)
			if dry, _ := ctx.Value(dryKey{}).(bool); dry {
				return nil
			}
			return erase()
		}),
		fx.Write("dry.ok.with", func(req plugin.Request) error {
			return (&job{req: req.With(map[string]any{"a": 1}).WithSurface(plugin.SurfaceCLI)}).byRequest()
		}),
		fx.Write("dry.ok.deferred", func(req plugin.Request) error {
			started := false
			defer func() {
				if started {
					erase()
				}
			}()
			if req.DryRun {
				return nil
			}
			started = true
			return nil
		}),
		fx.Write("dry.ok.emptied", func(req plugin.Request) error {
			names := req.StringSlice("names")
			if req.DryRun {
				names = nil
			}
			for _, name := range names {
				os.Remove(name) // expect: injection
			}
			return nil
		}, fx.In("names", plugin.StringSlice)),
		fx.Write("dry.ok.worker", func(req plugin.Request) error {
			work := make(chan string)
			defer close(work)
			go func() {
				for name := range work {
					os.Remove(name)
				}
			}()
			if !req.DryRun {
				work <- "/srv/data"
			}
			return nil
		}),
	}
}
