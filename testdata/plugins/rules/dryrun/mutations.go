package main

import (
	"database/sql"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/testdata/plugins/rules/fx"
)

func kubectl(args ...string) error {
	return exec.Command("kubectl", append([]string{"--context", "prod"}, args...)...).Run() // expect: injection
}

func send(method string) error {
	request, err := http.NewRequest(method, "https://api.example/thing", nil)
	if err == nil {
		_, err = http.DefaultClient.Do(request)
	}
	return err
}

func execute(statement string) error {
	db, err := sql.Open("driver", "")
	if err == nil {
		_, err = db.Exec(statement) // expect: injection
	}
	return err
}

func mutations() []plugin.Capability {
	name := fx.In("name", plugin.String)
	return []plugin.Capability{
		fx.Write("dry.file.append", func(plugin.Request) error { // expect: dryrun@dry.file.append
			f, err := os.OpenFile("/srv/log", os.O_WRONLY|os.O_APPEND, 0)
			fmt.Fprintln(f, "line")
			return err
		}),
		fx.Write("dry.file.root", func(plugin.Request) error { // expect: dryrun@dry.file.root
			root, _ := os.OpenRoot("/srv")
			return root.Remove("data")
		}),
		fx.Write("dry.file.temporary", func(req plugin.Request) error { // silent: dryrun@dry.file.temporary
			dir, _ := os.MkdirTemp("", "x")
			defer os.RemoveAll(dir)
			f, _ := os.CreateTemp("", "x")
			defer os.Remove(f.Name())
			os.WriteFile(fmt.Sprintf("%s/%s", dir, req.String("name")), nil, 0o600) // expect: injection
			return os.WriteFile(dir+"/draft", nil, 0o600)
		}, name),
		fx.Write("dry.file.cache", func(plugin.Request) error { // silent: dryrun@dry.file.cache
			cache, _ := os.UserCacheDir()
			file := filepath.Join(cache, "dry", "index")
			os.MkdirAll(filepath.Dir(file), 0o700)
			return os.WriteFile(file, nil, 0o600)
		}),
		fx.Write("dry.file.null", func(req plugin.Request) error { // silent: dryrun@dry.file.null
			target := "/srv/data"
			if req.DryRun {
				target = os.DevNull
			}
			return os.WriteFile(target, nil, 0o600)
		}),

		fx.Write("dry.sql.known", func(req plugin.Request) error { return execute("DELETE FROM " + req.String("name")) }, name), // expect: dryrun@dry.sql.known
		fx.Write("dry.sql.unknown", func(req plugin.Request) error { return execute(req.String("name")) }, name),                // expect: dryrun@dry.sql.unknown
		fx.Write("dry.sql.session", func(plugin.Request) error { return execute("SET statement_timeout = 5000") }),              // silent: dryrun@dry.sql.session
		fx.Write("dry.sql.explain", func(req plugin.Request) error { // silent: dryrun@dry.sql.explain
			var b strings.Builder
			if req.DryRun {
				b.WriteString("EXPLAIN ")
			}
			fmt.Fprintf(&b, "DELETE FROM %s", req.String("name"))
			return execute(b.String())
		}, name),
		fx.Write("dry.sql.prepared", func(plugin.Request) error { // expect: dryrun@dry.sql.prepared
			db, _ := sql.Open("driver", "")
			statement, _ := db.Prepare("INSERT INTO t VALUES (1) RETURNING id")
			return statement.QueryRow().Err()
		}),

		fx.Write("dry.http.put", func(plugin.Request) error { return send(http.MethodPut) }),   // expect: dryrun@dry.http.put
		fx.Write("dry.http.get", func(plugin.Request) error { return send(http.MethodGet) }),   // silent: dryrun@dry.http.get
		fx.Write("dry.http.post", func(plugin.Request) error { return send(http.MethodPost) }), // note: dryrun/possible-mutation@dry.http.post
		fx.Write("dry.http.unsent", func(req plugin.Request) error { // silent: dryrun@dry.http.unsent
			request, err := http.NewRequest(http.MethodDelete, "https://api.example/thing", nil)
			if err == nil && !req.DryRun {
				_, err = http.DefaultClient.Do(request)
			}
			return err
		}),

		fx.Write("dry.exec.delete", func(req plugin.Request) error { return kubectl("delete", "pod", req.String("name")) }, name), // expect: dryrun@dry.exec.delete
		fx.Write("dry.exec.asks", func(plugin.Request) error { return kubectl("auth", "can-i", "delete", "pods") }),               // silent: dryrun@dry.exec.asks
		fx.Write("dry.exec.flag", func(req plugin.Request) error { // silent: dryrun@dry.exec.flag
			args := append([]string{"delete", "pod"}, req.StringSlice("names")...)
			if req.DryRun {
				args = append(args, "--dry-run=server")
			}
			return kubectl(args...)
		}, fx.In("names", plugin.StringSlice)),
		fx.Write("dry.exec.args", func(req plugin.Request) error { // silent: dryrun@dry.exec.args
			cmd := exec.Command("git", "push")
			if req.DryRun {
				cmd.Args = append(cmd.Args, "-n")
			}
			return cmd.Run()
		}),
		fx.Write("dry.exec.shown", func(req plugin.Request) error { // silent: dryrun@dry.exec.shown
			cmd := exec.Command("rm", "/srv/data")
			if req.DryRun {
				return errors.New(cmd.String())
			}
			return cmd.Run()
		}),
		fx.Write("dry.exec.found", func(plugin.Request) error { // expect: dryrun@dry.exec.found
			docker, _ := exec.LookPath("docker")
			return exec.Command(docker, "volume", "prune").Run()
		}),
		fx.Write("dry.exec.shell", func(req plugin.Request) error { // expect: dryrun@dry.exec.shell
			return exec.Command("sh", "-c", "cd /srv && rm "+req.String("name")).Run() // expect: injection
		}, name),
		fx.Write("dry.exec.unknown", func(plugin.Request) error { return exec.Command("mytool", "delete").Run() }), // note: dryrun/possible-mutation@dry.exec.unknown
	}
}
