// Command service uses upstream's own helpers, a client with drivers, and temporary files.
package main

import (
	"archive/tar"
	"context"
	"crypto/ed25519"
	"database/sql"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"net/http"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"example.com/oddities/service/store"
	"github.com/this-is-tobi/rta/pkg/plugin"
	"github.com/this-is-tobi/rta/pkg/sdk"
	"github.com/this-is-tobi/rta/pkg/view"
)

var svc = plugin.Service{Namespace: "up", Product: "Up", Reach: plugin.EndpointURL, Default: "mem://"}

type H = plugin.Handler

func cap(id string, safety plugin.Safety, run H, in ...plugin.Field) plugin.Capability {
	return plugin.Capability{ID: "up." + id, Summary: "One case", Safety: safety, Run: run, Inputs: append(in, svc.Fields()...)}
}

func str(name string) plugin.Field {
	return plugin.Field{Name: name, Type: plugin.String, Help: "an input"}
}

var cacheDir = func() string { d, _ := os.UserCacheDir(); return filepath.Join(d, "up") }()

var scratch = sync.OnceValues(func() (string, error) { return os.MkdirTemp("", "up") })

type workspace struct{ dir string }

func (w *workspace) path(name string) string { return filepath.Join(w.dir, name) }

func open(req plugin.Request, honour bool) (store.Store, error) {
	s, err := store.Open(req.String("url"))
	if err != nil {
		return nil, err
	}
	if req.DryRun && honour {
		s = &store.Overlay{Store: s}
	}
	return s, nil
}

func put(honour bool) H {
	return func(ctx context.Context, req plugin.Request) (view.View, error) {
		s, err := open(req, honour)
		if err != nil {
			return nil, err
		}
		return nil, s.Put(ctx, req.String("key"), nil) // expect: injection
	}
}

func get(ctx context.Context, req plugin.Request) (view.View, error) {
	s, err := open(req, false)
	if err != nil {
		return nil, err
	}
	data, err := store.Cached(req.String("key"), func() ([]byte, error) { return s.Get(ctx, req.String("key")) }) // expect: injection
	return view.Text{Body: string(data)}, err
}

func showToken(_ context.Context, req plugin.Request) (view.View, error) {
	return view.KeyValue{Pairs: []view.Pair{{Key: "token", Value: req.String("token")}}, Redacted: []string{"token"}}, nil
}

func main() {
	key, token := str("key"), plugin.Field{Name: "token", Type: plugin.Secret, Help: "the token", Local: true}
	suggested := key
	suggested.Suggest = func(_ context.Context, req plugin.Request) []string { return []string{req.String("bucket")} }
	sdk.Serve(plugin.Plugin{Name: "up", Summary: "Cases", Capabilities: []plugin.Capability{
		cap("get", plugin.Read, get, key),
		cap("suggest", plugin.Read, get, suggested, str("bucket")), // silent: inputs/undeclared@up.suggest
		cap("put", plugin.Write, put(true), key),
		cap("careless", plugin.Write, put(false), key), // expect: dryrun@up.careless
		cap("page", plugin.Read, func(ctx context.Context, req plugin.Request) (view.View, error) {
			return plugin.NewPage(ctx, req).AddAs("a", "A", get, plugin.Read, map[string]any{"key": "index"}).AddAs("b", "B", showToken, plugin.Read, nil).View(), nil
		}, token),
		cap("page.writes", plugin.Read, func(ctx context.Context, req plugin.Request) (view.View, error) { // expect: safety@up.page.writes
			return plugin.NewPage(ctx, req).AddAs("a", "A", put(true), plugin.Read, map[string]any{"key": "index"}).View(), nil
		}),
		cap("page.lacks", plugin.Read, func(ctx context.Context, req plugin.Request) (view.View, error) { // note: inputs@up.page.lacks
			return plugin.NewPage(ctx, req).AddAs("a", "A", get, plugin.Read, nil).View(), nil
		}),
		cap("cache.global", plugin.Read, func(context.Context, plugin.Request) (view.View, error) {
			return nil, os.WriteFile(filepath.Join(cacheDir, "a"), nil, 0o600)
		}),
		cap("cache.lazy", plugin.Read, func(context.Context, plugin.Request) (view.View, error) {
			dir, err := scratch()
			if err != nil {
				return nil, err
			}
			w := &workspace{dir}
			files, _ := filepath.Glob(w.path("*"))
			for _, f := range files {
				os.Remove(f)
			}
			abs, _ := filepath.Abs(w.path("a"))
			real, _ := filepath.EvalSymlinks(dir)
			os.Mkdir(path.Join(real, "sub"), 0o700)
			os.Rename(abs, strings.TrimSuffix(abs, ".a")+".b")
			exec.Command("git", "clone", "https://a.example", w.path("repo")).Run()
			exec.Command("pg_dump", "--file="+w.path("dump")).Run()
			return nil, os.WriteFile(abs, nil, 0o600)
		}),
		cap("cache.home", plugin.Read, func(context.Context, plugin.Request) (view.View, error) {
			return nil, os.WriteFile(plugin.ExpandHome("~/.cache/up/a"), nil, 0o600)
		}),
		cap("probe", plugin.Write, func(_ context.Context, req plugin.Request) (view.View, error) {
			f, err := os.CreateTemp(req.String("key"), "probe") // expect: injection
			if err != nil {
				return nil, err
			}
			f.Close()
			return nil, os.Remove(f.Name())
		}, key),
		cap("unpack", plugin.Read, func(_ context.Context, req plugin.Request) (view.View, error) {
			dir, _ := os.MkdirTemp("", "up")
			var made []string
			defer func() {
				for _, name := range made {
					os.Remove(name)
				}
			}()
			in, _ := os.Open(req.String("key")) // expect: injection
			archive := tar.NewReader(in)
			for {
				h, err := archive.Next()
				if err != nil {
					return nil, err
				}
				name := filepath.Join(dir, filepath.Base(h.Name))
				out, _ := os.OpenFile(name, os.O_CREATE|os.O_WRONLY, 0o600)
				io.Copy(out, archive)
				made = append(made, out.Name(), name)
			}
		}, key),
		cap("readonly", plugin.Read, func(ctx context.Context, req plugin.Request) (view.View, error) {
			db, _ := sql.Open("d", "")
			tx, _ := db.BeginTx(ctx, &sql.TxOptions{ReadOnly: true})
			defer tx.Rollback()
			for _, s := range []string{"SET a = 1", fmt.Sprintf("SET statement_timeout = %d", len(req.String("key"))), "USE " + req.String("key"), "SAVEPOINT a", "DECLARE c CURSOR FOR " + req.String("key"), "ANALYZE t"} {
				tx.ExecContext(ctx, s)
			}
			tx.QueryContext(ctx, "EXPLAIN "+req.String("key"))
			tx.QueryContext(ctx, `SELECT n_tup_ins AS "insert", has_table_privilege('t', 'DELETE') FROM pg_stat_user_tables`)
			return nil, nil
		}, key), // silent: safety@up.readonly
		cap("temp", plugin.Read, func(ctx context.Context, req plugin.Request) (view.View, error) {
			db, _ := sql.Open("sqlite", ":memory:")
			db.Exec("CREATE TABLE t (a)")
			db.Exec("INSERT INTO t VALUES (?)", req.String("key"))
			return nil, nil
		}, key),
		cap("pages", plugin.Write, func(ctx context.Context, req plugin.Request) (view.View, error) { // expect: dryrun@up.pages
			for key, err := range keys(req.String("url")) {
				if err != nil {
					return nil, err
				}
				r, _ := http.NewRequestWithContext(ctx, "DELETE", key, nil)
				(&http.Client{Transport: signing{http.DefaultTransport}}).Do(r)
			}
			return nil, nil
		}),
		cap("signed", plugin.Read, func(ctx context.Context, req plugin.Request) (view.View, error) {
			_, key, _ := ed25519.GenerateKey(nil)
			r, _ := http.NewRequestWithContext(ctx, "GET", req.String("url"), nil)
			r.Header.Set("Signature", hex.EncodeToString(ed25519.Sign(key, nil)))
			answer, err := (&http.Client{Transport: signing{http.DefaultTransport}}).Do(r)
			if err != nil {
				return nil, fmt.Errorf("%s %s: %w", r.Method, r.URL, err)
			}
			return view.Text{Body: answer.Status}, nil
		}),
	}})
}

type signing struct{ next http.RoundTripper }

func (s signing) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.Header.Set("X", "y")
	return s.next.RoundTrip(r)
}

func keys(address string) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		for next := address; next != ""; {
			var page struct {
				Keys []string
				Next string
			}
			answer, err := http.Get(next)
			if err == nil {
				err = json.NewDecoder(answer.Body).Decode(&page)
			}
			if err != nil {
				yield("", err)
				return
			}
			for _, k := range page.Keys {
				if !yield(k, nil) {
					return
				}
			}
			next = page.Next
		}
	}
}
