package main

import (
	"container/list"
	"database/sql"
	"encoding/json"
	"os"
	"os/exec"
	"slices"
	"strings"
	"text/template"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/testdata/plugins/rules/fx"
)

type ledger struct {
	Version int
	Stale   map[string]bool
	dry     bool
}

func load(dry bool) (*ledger, error) {
	l := &ledger{Version: 1, Stale: map[string]bool{}, dry: dry}
	text, _ := os.ReadFile("/srv/ledger")
	if err := json.Unmarshal(text, l); err != nil {
		return nil, err
	}
	if l.Version != 1 {
		return nil, errStop
	}
	return l, nil
}

func (l *ledger) prune() {
	if !l.dry && l.Stale["data"] {
		erase()
	}
}

type folder struct{ Children []folder }

func (f folder) walk(visit func()) {
	visit()
	for _, child := range f.Children {
		child.walk(visit)
	}
}

// twice checks the flag together with a question, and asks that again before it erases.
func twice(id string, prepare func(plugin.Request) (question func() bool), inputs ...plugin.Field) plugin.Capability {
	return fx.Write(id, func(req plugin.Request) error {
		switch question := prepare(req); {
		case question() && req.DryRun:
		case question():
			return erase()
		}
		return nil
	}, inputs...)
}

// asked has handlers that branch on what they read from outside.
func asked() []plugin.Capability {
	name, names := fx.In("name", plugin.String), fx.In("names", plugin.StringSlice)
	return []plugin.Capability{
		twice("flow.missing", func(plugin.Request) func() bool {
			_, err := os.Stat("/srv/data")
			return func() bool { return os.IsNotExist(err) }
		}),
		twice("flow.directory", func(plugin.Request) func() bool {
			info, _ := os.Stat("/srv/data")
			return func() bool { return info.Mode().IsDir() }
		}),
		twice("flow.listed", func(req plugin.Request) func() bool {
			return func() bool { return slices.Contains(req.StringSlice("names"), "data") }
		}, names),
		fx.Write("flow.emptied", func(req plugin.Request) error {
			all := req.StringSlice("names")
			if req.DryRun {
				all = all[:0]
			}
			for range all {
				erase()
			}
			return nil
		}, names),
		fx.Write("flow.limited", func(req plugin.Request) error {
			most := 10
			if req.DryRun {
				most = 0
			}
			for range min(req.Int("count"), most) {
				erase()
			}
			return nil
		}, fx.In("count", plugin.Int)),
		fx.Write("flow.pushed", func(req plugin.Request) error {
			jobs := list.New()
			jobs.PushBack(ledger{dry: req.DryRun})
			if !jobs.Front().Value.(ledger).dry {
				return erase()
			}
			return nil
		}),
		fx.Write("flow.bad.split", func(req plugin.Request) error { // expect: dryrun@flow.bad.split
			return exec.Command("git", strings.Split("push origin "+req.String("name"), " ")...).Run() // expect: injection
		}, name),
		fx.Write("flow.bad.rendered", func(req plugin.Request) error { // expect: dryrun@flow.bad.rendered
			job := &struct{ Program string }{"rm"}
			if err := template.New("log").Execute(new(strings.Builder), job); err != nil {
				return err
			}
			return exec.Command(job.Program, "/srv/data").Run()
		}),
		fx.Write("flow.unsent", func(req plugin.Request) error {
			queue := make(chan string, 1)
			if !req.DryRun {
				queue <- "data"
			}
			close(queue)
			for range queue {
				erase()
			}
			return nil
		}),
		fx.Write("flow.awaited", func(req plugin.Request) error {
			verdict := make(chan error)
			go func() {
				if req.DryRun {
					verdict <- errStop
					return
				}
				verdict <- nil
			}()
			if err := <-verdict; err != nil {
				return err
			}
			return erase()
		}),
		fx.Write("flow.bad.closed", func(req plugin.Request) error { // expect: dryrun@flow.bad.closed
			failures := make(chan error, 1)
			if _, err := os.Stat("/srv"); err != nil && req.DryRun {
				failures <- errStop
			}
			close(failures)
			if err := <-failures; err != nil {
				return err
			}
			return erase()
		}),
		fx.Write("flow.counted", func(req plugin.Request) error {
			statement := "DELETE FROM " + req.String("name")
			if req.DryRun {
				statement = strings.Replace(statement, "DELETE", "SELECT count(*)", 1)
			}
			_, err := new(sql.DB).Exec(statement) // expect: injection
			return err
		}, name),
		fx.Write("flow.loaded", func(req plugin.Request) error { // silent: dryrun@flow.loaded
			l, err := load(req.DryRun)
			if err == nil {
				l.prune()
			}
			return err
		}),
		fx.Does("flow.tree", func(plugin.Request) error { // silent: coverage@flow.tree
			var root folder
			err := json.NewDecoder(strings.NewReader(os.Args[0])).Decode(&root)
			root.walk(func() {})
			return err
		}),
		fx.Does("flow.bad.loaded", func(plugin.Request) error { // expect: safety@flow.bad.loaded
			l, err := load(false)
			if err == nil {
				l.prune()
			}
			return err
		}),
		fx.Does("flow.bad.selected", func(plugin.Request) error { // expect: safety@flow.bad.selected
			state := "none"
			if err := new(sql.DB).QueryRow("SELECT state FROM jobs").Scan(&state); err != nil || state != "stale" {
				return err
			}
			return erase()
		}),
	}
}
