package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/testdata/plugins/rules/fx"
)

func carried() []plugin.Capability {
	return []plugin.Capability{
		fx.Write("flow.enum", func(req plugin.Request) error {
			if modeOf(req) >= apply {
				return erase()
			}
			return nil
		}),
		fx.Write("flow.bits", func(req plugin.Request) error {
			var c client
			if req.Bool("force") {
				c.flags |= 1
			}
			if req.DryRun {
				c.flags |= 2
			}
			if c.flags&2 == 0 {
				return erase()
			}
			return nil
		}, fx.In("force", plugin.Bool)),
		fx.Write("flow.option", func(req plugin.Request) error {
			c, err := newClient(dry(req.DryRun))
			if err != nil {
				return err
			}
			return errors.Join(c.send(http.MethodGet), c.send(http.MethodDelete))
		}),
		fx.Write("flow.transport", func(req plugin.Request) error {
			c := &http.Client{}
			if req.DryRun {
				c.Transport = readOnly{}
			}
			request, _ := http.NewRequest(http.MethodDelete, "https://api.example", nil)
			_, err := c.Do(request)
			return err
		}),
		fx.Write("flow.states", func(req plugin.Request) error {
			for s := state(deciding); s != nil; {
				s = s(&client{dry: req.DryRun})
			}
			return nil
		}),
		fx.Write("flow.formatted", func(req plugin.Request) error {
			return exec.Command("helm", "uninstall", "app", fmt.Sprintf("--dry-run=%t", req.DryRun)).Run()
		}),
		fx.Write("flow.echo", func(req plugin.Request) error {
			argv := []string{"rm", "-r", "/srv/data"}
			if req.DryRun {
				argv = slices.Insert(argv, 0, "echo")
			}
			return exec.Command(argv[0], argv[1:]...).Run()
		}),
		fx.Write("flow.verb", func(req plugin.Request) error {
			verb := "apply"
			if req.DryRun {
				verb = "diff"
			}
			return exec.Command("kubectl", strings.Fields(verb+" -f app.yaml")...).Run()
		}),
		fx.Write("flow.atomic", func(req plugin.Request) error {
			var dry atomic.Bool
			dry.Store(req.DryRun)
			if dry.Load() {
				return nil
			}
			return erase()
		}),
		fx.Write("flow.channel", func(req plugin.Request) error {
			proceed := make(chan bool, 1)
			proceed <- !req.DryRun
			if <-proceed {
				return erase()
			}
			return nil
		}),
		fx.Write("flow.is", func(req plugin.Request) error {
			var err error
			if req.DryRun {
				err = fmt.Errorf("before erasing: %w", errStop)
			}
			if errors.Is(err, errStop) {
				return nil
			}
			return erase()
		}),
		fx.Write("flow.as", func(req plugin.Request) error {
			var err error
			if req.DryRun {
				err = &stopped{"dry"}
			}
			if s := (*stopped)(nil); errors.As(err, &s) {
				return nil
			}
			return erase()
		}),
		fx.Write("flow.panic", func(req plugin.Request) error {
			defer func() { _ = recover() }()
			if req.DryRun {
				panic(errStop)
			}
			return erase()
		}),
		fx.Write("flow.parsed", func(req plugin.Request) error {
			query := url.Values{"dry": {strconv.FormatBool(req.DryRun)}}
			if query.Get("dry") == "true" {
				return nil
			}
			return erase()
		}),
		fx.Write("flow.decoded", func(req plugin.Request) error {
			options := struct {
				dry  bool
				Name string
			}{dry: req.DryRun}
			text, _ := os.ReadFile("/srv/options")
			if err := json.Unmarshal(text, &options); err != nil || options.dry {
				return err
			}
			return erase()
		}),
		fx.Write("flow.logged", func(req plugin.Request) error {
			c := &client{dry: req.DryRun}
			slog.Debug("sending", "client", c)
			return c.send(http.MethodPut)
		}),
		fx.Write("flow.server", func(req plugin.Request) error {
			target := "https://api.example/pods/" + req.String("name")
			if req.DryRun {
				target += "?dryRun=All"
			}
			request, _ := http.NewRequest(http.MethodDelete, target, nil)
			_, err := http.DefaultClient.Do(request)
			return err
		}, fx.In("name", plugin.String)),
		fx.Write("flow.staged", func(req plugin.Request) error {
			dir := req.String("name")
			if req.DryRun {
				dir, _ = os.MkdirTemp("", "preview")
				defer os.RemoveAll(dir)
			}
			entries, _ := os.ReadDir(dir)
			for _, e := range entries {
				os.Remove(filepath.Join(dir, e.Name()))
			}
			filepath.WalkDir(dir, func(path string, _ fs.DirEntry, _ error) error { return os.Chmod(path, 0o600) })
			return os.WriteFile(filepath.Clean(filepath.Join(dir, "a")), nil, 0o600)
		}, fx.In("name", plugin.Path)),
	}
}
