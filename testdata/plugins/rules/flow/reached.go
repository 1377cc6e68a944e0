package main

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/rtakit/rta/testdata/plugins/rules/fx"
	"golang.org/x/sync/errgroup"

	"github.com/rtakit/rta/sdk/plugin"
)

type eraser interface{ erase() error }

type local struct{ path string }

func (l *local) erase() error { return os.Remove(l.path) }

type logged struct{ eraser }

type remote struct{}

func (remote) erase() error { return nil }

var (
	removeFile = os.Remove
	backends   = map[string]func() eraser{"local": func() eraser { return &local{"/srv"} }, "remote": func() eraser { return remote{} }}
	lazy       = sync.OnceValue(func() eraser { return &local{"/srv"} })
	pool       sync.Map
	once       sync.Once
	current    eraser
)

// reached has mutations that a dry run gets to by some indirect way.
func reached() []plugin.Capability {
	name := fx.In("name", plugin.String)
	return []plugin.Capability{
		fx.Write("flow.bad.variable", func(plugin.Request) error { return removeFile("/srv/data") }),                // expect: dryrun@flow.bad.variable
		fx.Write("flow.bad.embedded", func(plugin.Request) error { return eraser(logged{&local{"/srv"}}).erase() }), // expect: dryrun@flow.bad.embedded
		fx.Write("flow.bad.backend", func(req plugin.Request) error { // expect: dryrun@flow.bad.backend
			open, ok := backends[req.String("name")]
			if !ok {
				return nil
			}
			return open().erase()
		}, name),
		fx.Write("flow.bad.lazy", func(plugin.Request) error { return lazy().erase() }), // expect: dryrun@flow.bad.lazy
		fx.Write("flow.bad.once", func(plugin.Request) error { // expect: dryrun@flow.bad.once
			once.Do(func() { current = &local{"/srv"} })
			return current.erase()
		}),
		fx.Write("flow.bad.pooled", func(req plugin.Request) error { // expect: dryrun@flow.bad.pooled
			v, _ := pool.LoadOrStore(req.String("name"), &local{"/srv"})
			return v.(*local).erase()
		}, name),
		fx.Write("flow.bad.retry", func(req plugin.Request) error { // expect: dryrun@flow.bad.retry
			_, err := retry(len(req.String("name")), func() (int, error) { return 0, erase() })
			return err
		}, name),
		fx.Write("flow.bad.option", func(plugin.Request) error { // expect: dryrun@flow.bad.option
			c, err := newClient()
			if err != nil {
				return err
			}
			return c.send(http.MethodDelete)
		}),
		fx.Write("flow.bad.queue", func(req plugin.Request) error { // expect: dryrun@flow.bad.queue
			var c client
			for range strings.SplitSeq(req.String("name"), ",") {
				c.queue = append(c.queue, erase)
			}
			for len(c.queue) > 0 {
				c.queue[0]()
				c.queue = c.queue[1:]
			}
			return nil
		}, name),
		fx.Write("flow.bad.worker", func(plugin.Request) error { // expect: dryrun@flow.bad.worker
			work := make(chan string)
			go func() {
				for name := range work {
					os.Remove(name)
				}
			}()
			work <- "/srv/data"
			return nil
		}),
		fx.Write("flow.bad.group", func(plugin.Request) error { // expect: dryrun@flow.bad.group
			var group errgroup.Group
			group.Go(erase)
			return group.Wait()
		}),
		fx.Write("flow.bad.timer", func(plugin.Request) error { time.AfterFunc(time.Second, func() { erase() }); return nil }), // expect: dryrun@flow.bad.timer
		fx.Write("flow.bad.literal", func(plugin.Request) error { // expect: dryrun@flow.bad.literal
			_, err := http.DefaultClient.Do((&http.Request{Method: "DELETE"}).WithContext(context.Background()))
			return err
		}),
		fx.Write("flow.bad.cloned", func(plugin.Request) error { // expect: dryrun@flow.bad.cloned
			request, _ := http.NewRequest("GET", "https://api.example", nil)
			request.SetBasicAuth("a", "b")
			again := request.Clone(context.Background())
			again.Method = http.MethodPatch
			_, err := http.DefaultClient.Do(again)
			return err
		}),
		fx.Write("flow.bad.upper", func(plugin.Request) error { return new(client).send(strings.ToUpper("put")) }), // expect: dryrun@flow.bad.upper
		fx.Write("flow.bad.piped", func(req plugin.Request) error { // expect: dryrun@flow.bad.piped
			args := []string{}
			for _, f := range strings.Split(req.String("name"), ",") {
				args = append(args, "--context", f)
			}
			cmd := exec.Command("kubectl", append([]string{"delete", "ns", "a"}, args...)...)
			out, _ := cmd.StdoutPipe()
			cmd.Env = append(cmd.Environ(), "A=b")
			defer io.Copy(io.Discard, out)
			return cmd.Start()
		}, name),
		fx.Write("flow.bad.fields", func(req plugin.Request) error { // expect: dryrun@flow.bad.fields
			return exec.Command("docker", strings.Fields("rm -f "+req.String("name"))...).Run()
		}, name),
		fx.Write("flow.bad.later", func(req plugin.Request) error { // expect: dryrun@flow.bad.later
			for i := range strings.Split(req.String("name"), ",") {
				if i > 10 {
					erase()
				}
			}
			return nil
		}, name),
		fx.Write("flow.bad.decoded", func(plugin.Request) error { // expect: dryrun@flow.bad.decoded
			var listing struct{ Items []struct{ Stale bool } }
			response, _ := http.Get("https://api.example")
			json.NewDecoder(response.Body).Decode(&listing)
			for _, item := range listing.Items {
				if item.Stale {
					erase()
				}
			}
			return nil
		}),
		fx.Write("flow.bad.scanned", func(plugin.Request) error { // expect: dryrun@flow.bad.scanned
			db, _ := sql.Open("driver", "")
			var n int
			if db.QueryRow("SELECT count(*) FROM t").Scan(&n); n == 0 {
				return nil
			}
			return erase()
		}),
		fx.Write("flow.bad.narrow", func(plugin.Request) error { // expect: dryrun@flow.bad.narrow
			db, _ := sql.Open("driver", "")
			tx, _ := db.Begin()
			var x interface {
				Exec(string, ...any) (sql.Result, error)
			} = tx
			_, err := x.Exec("UPDATE t SET a = 1")
			return err
		}),
		fx.Write("flow.bad.moved", func(req plugin.Request) error { // expect: dryrun@flow.bad.moved
			f, _ := os.CreateTemp("", "draft")
			return os.Rename(f.Name(), req.String("name")) // expect: injection
		}, name),
		fx.Write("flow.bad.either", func(req plugin.Request) error { // expect: dryrun@flow.bad.either
			return os.WriteFile(cmp.Or(req.String("name"), filepath.Join(os.TempDir(), "out")), nil, 0o600) // expect: injection
		}, name),
	}
}
