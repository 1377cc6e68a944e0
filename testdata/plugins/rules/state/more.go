package main

import (
	"bufio"
	"database/sql"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/testdata/plugins/rules/fx"
)

var (
	sessions sync.Map
	sent     = http.Header{}
	pool     *sql.DB
	poolDSN  string
	opening  sync.Once
	recent   = []string{"none"}
)

// derived has request values and credential paths that pass through the standard library first.
func derived() []plugin.Capability {
	does := func(id string, run func(req plugin.Request, name, home string)) plugin.Capability {
		return fx.Does(id, func(req plugin.Request) error {
			dir, _ := home()
			run(req, req.String("name"), dir)
			return nil
		}, fx.In("name", plugin.String), fx.In("seconds", plugin.Int))
	}
	return []plugin.Capability{
		does("state.trimmed", func(_ plugin.Request, name, _ string) { app.last = strings.TrimSuffix(name, "/") }), // expect: process/global@state.trimmed
		does("state.profile", func(req plugin.Request, _, _ string) { app.last = req.Profile() }),                  // expect: process/global@state.profile
		does("state.header", func(_ plugin.Request, name, _ string) { sent.Set("X-Name", name) }),                  // expect: process/global@state.header
		does("state.synced", func(_ plugin.Request, name, _ string) { sessions.Store("last", name) }),              // expect: process/global@state.synced
		does("state.element", func(_ plugin.Request, name, _ string) { recent[0] = name }),                         // expect: process/global@state.element
		does("state.uploaded", func(_ plugin.Request, name, _ string) { http.NewRequest("GET", name, os.Stdin) }),  // expect: process/stdin@state.uploaded
		does("state.opened", func(_ plugin.Request, name, _ string) { // expect: process/global@state.opened
			opening.Do(func() { pool, _ = sql.Open("driver", name) })
		}),
		does("state.ok.reopened", func(_ plugin.Request, name, _ string) {
			if pool == nil || poolDSN != name {
				pool, _ = sql.Open("driver", name)
				poolDSN = name
			}
		}),
		does("state.ok.evicted", func(_ plugin.Request, name, _ string) {
			app.conns[name], recent = nil, append(recent, name)
		}),
		does("state.buffered", func(plugin.Request, string, string) { // expect: process/stdin@state.buffered
			cmd := exec.Command("tool")
			cmd.Stdin = bufio.NewReader(os.Stdin)
			cmd.Run()
		}),
		does("state.scaled", func(req plugin.Request, _, _ string) { // expect: process/global@state.scaled
			shared.Timeout = time.Duration(req.Int("seconds")) * time.Second
		}),
		does("state.ok.synced", func(_ plugin.Request, name, _ string) { sessions.Store(name, name); sent.Set(name, name) }),
		does("state.ok.summed", func(req plugin.Request, _, _ string) { total += req.Int("seconds") }),

		does("state.globbed", func(_ plugin.Request, _, home string) { filepath.Glob(home + "/.ssh/*.pub") }),  // expect: needs/undeclared@state.globbed
		does("state.within", func(_ plugin.Request, _, home string) { fs.ReadFile(os.DirFS(home), ".netrc") }), // expect: needs/undeclared@state.within
		does("state.inroot", func(_ plugin.Request, _, home string) { os.OpenInRoot(home, ".pypirc") }),        // expect: needs/undeclared@state.inroot
		does("state.walked", func(_ plugin.Request, _, home string) { // expect: needs/undeclared@state.walked
			filepath.WalkDir(home+"/.aws", func(string, fs.DirEntry, error) error { return nil })
		}),
		does("state.rooted", func(_ plugin.Request, _, home string) { // expect: needs/undeclared@state.rooted
			root, _ := os.OpenRoot(home)
			root.ReadFile(".npmrc")
		}),
		does("state.absolute", func(_ plugin.Request, _, home string) { // expect: needs/undeclared@state.absolute
			path, _ := filepath.Abs(home + "/.git-credentials")
			os.ReadFile(path)
		}),
		does("state.ok.project", func(_ plugin.Request, name, home string) {
			os.OpenInRoot(name, ".npmrc") // expect: injection
			fs.ReadFile(os.DirFS(home+"/src"), ".npmrc")
		}),
	}
}
