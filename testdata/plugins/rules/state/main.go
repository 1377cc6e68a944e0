// Command state has handlers that come close to the limits of the process they run in.
package main

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"crypto/tls"
	"database/sql"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"maps"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/testdata/plugins/rules/fx"
)

type server struct {
	mu    sync.Mutex
	last  string
	conns map[string]*sql.DB
	hits  map[string]int
}

var (
	app     = &server{conns: map[string]*sql.DB{}, hits: map[string]int{}}
	current atomic.Pointer[plugin.Request]
	lastReq plugin.Request
	dryRun  bool
	buffers           = sync.Pool{New: func() any { return new(bytes.Buffer) }}
	nested            = map[string]map[string]string{}
	logger            = log.New(os.Stderr, "", 0)
	getenv            = os.Getenv
	debug             = os.Getenv("STATE_DEBUG") != ""
	stdin   io.Reader = os.Stdin
	total   int
	base    = url.URL{Scheme: "https", Host: "api.example"}
	headers = map[string]string{"Accept": "text/plain"}
	shared  = &http.Client{}
)

func (s *server) remember(name string) { s.last = name }

func (s *server) open(dsn string) *sql.DB {
	s.mu.Lock()
	defer s.mu.Unlock()
	if db, ok := s.conns[dsn]; ok {
		return db
	}
	db, _ := sql.Open("driver", dsn)
	s.conns[dsn] = db
	return db
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func fail(fatal bool, err error) error {
	if fatal {
		os.Exit(1)
	}
	return err
}

func home(elems ...string) (string, error) {
	dir, err := os.UserHomeDir()
	if err != nil {
		return "", fmt.Errorf("no home: %w", err)
	}
	return filepath.Join(dir, filepath.Join(elems...)), nil
}

func expand(path string) string {
	if rest, ok := strings.CutPrefix(path, "~/"); ok {
		dir, _ := os.UserHomeDir()
		return filepath.Join(dir, rest)
	}
	return path
}

func banner(w io.Writer) { fmt.Fprintln(w, "state 1.0") } // expect: process/startup-output

func main() {
	_, err := os.Stat("/")
	check(err)
	banner(os.Stderr)
	banner(os.Stdout)
	defer fmt.Println("stopped")
	name := fx.In("name", plugin.String)
	does := func(id string, run func(plugin.Request)) plugin.Capability {
		return fx.Does(id, func(req plugin.Request) error { run(req); return nil }, name)
	}
	fx.Serve("state", append(derived(),
		does("state.method", func(req plugin.Request) { app.remember(req.String("name")) }),                                                            // expect: process/global@state.method
		does("state.atomic", func(req plugin.Request) { current.Store(&req) }),                                                                         // expect: process/global@state.atomic
		does("state.request", func(req plugin.Request) { lastReq = req }),                                                                              // expect: process/global@state.request
		fx.Write("state.flag", func(req plugin.Request) error { dryRun = req.DryRun; return nil }),                                                     // expect: process/global@state.flag
		does("state.setenv", func(req plugin.Request) { headers["X-Name"] = req.String("name") }),                                                      // expect: process/global@state.setenv
		fx.Does("state.timeout", func(req plugin.Request) error { shared.Timeout = req.Duration("wait"); return nil }, fx.In("wait", plugin.Duration)), // expect: process/global@state.timeout
		does("state.ok.cache", func(req plugin.Request) { app.open("db=" + req.String("name")) }),
		does("state.ok.hits", func(req plugin.Request) { app.hits[req.String("name")]++; total++ }),
		does("state.ok.hashed", func(req plugin.Request) {
			sum := sha256.Sum256([]byte(req.String("name")))
			headers[hex.EncodeToString(sum[:])] = req.String("name")
		}),
		does("state.ok.profile", func(req plugin.Request) { headers[req.Profile()] = req.String("name") }),
		does("state.ok.nested", func(req plugin.Request) {
			key := req.String("name")
			if nested[key] == nil {
				nested[key] = map[string]string{}
			}
			nested[key]["name"] = key
		}),
		does("state.ok.pool", func(req plugin.Request) {
			b := buffers.Get().(*bytes.Buffer)
			defer buffers.Put(b)
			b.WriteString(req.String("name"))
		}),
		does("state.ok.copy", func(req plugin.Request) {
			u, own := base, maps.Clone(headers)
			u.Path, own["X-Name"] = req.String("name"), req.String("name")
		}),
		does("state.ok.local", func(req plugin.Request) {
			s := *shared
			s.Timeout = time.Duration(len(req.String("name")))
			new(server).remember(req.String("name"))
		}),
		does("state.ok.fatal", func(plugin.Request) { fail(false, nil) }),
		does("state.ok.child", func(plugin.Request) { exec.Command("tool").Run(); os.Stdin.Stat() }),
		does("state.ok.setenv", func(plugin.Request) { os.Setenv("STATE_OWN", "1"); os.Getenv("STATE_OWN") }),
		does("state.check", func(plugin.Request) { _, err := os.Stat("/"); check(err) }),                               // expect: process/exit@state.check
		does("state.logger", func(plugin.Request) { logger.Fatalf("no") }),                                             // expect: process/exit@state.logger
		does("state.getenv", func(plugin.Request) { getenv("STATE_" + "TOKEN") }),                                      // expect: process/environment@state.getenv
		does("state.prefixed", func(req plugin.Request) { os.Getenv("STATE_" + strings.ToUpper(req.String("name"))) }), // expect: process/environment@state.prefixed
		does("state.expand", func(plugin.Request) { os.ExpandEnv("$HOME/$STATE_DIR") }),                                // expect: process/environment@state.expand
		does("state.stdin", func(plugin.Request) { bufio.NewScanner(stdin).Scan() }),                                   // expect: process/stdin@state.stdin
		does("state.passed", func(plugin.Request) { cmd := exec.Command("tool"); cmd.Stdin = os.Stdin; cmd.Run() }),    // expect: process/stdin@state.passed
		does("state.dash", func(req plugin.Request) { // expect: process/stdin@state.dash
			in := os.Stdin
			if name := req.String("name"); name != "-" {
				in, _ = os.Open(name) // expect: injection
			}
			json.NewDecoder(in).Decode(new(any))
		}),
		does("state.kube", func(plugin.Request) { // expect: needs/undeclared@state.kube
			if path, err := home(".kube", "config"); err == nil {
				os.Open(path)
			}
		}),
		does("state.tilde", func(plugin.Request) { os.ReadFile(expand("~/.aws/credentials")) }),      // expect: needs/undeclared@state.tilde
		does("state.expanded", func(plugin.Request) { os.ReadFile(os.ExpandEnv("${HOME}/.npmrc")) }), // expect: needs/undeclared@state.expanded
		does("state.printed", func(req plugin.Request) { // expect: needs/undeclared@state.printed
			dir, _ := os.UserHomeDir()
			os.ReadFile(fmt.Sprintf("%s/.ssh/%s", dir, req.String("name"))) // expect: injection
		}),
		does("state.fallback", func(req plugin.Request) { // expect: needs/undeclared@state.fallback
			path := req.String("name")
			if path == "" {
				path, _ = home(".docker", "config.json")
			}
			os.ReadFile(path) // expect: injection
		}),
		does("state.listed", func(plugin.Request) { dir, _ := home(".gnupg"); os.ReadDir(dir) }),                                // expect: needs/undeclared@state.listed
		does("state.keypair", func(plugin.Request) { key, _ := home(".ssh", "key.pem"); tls.LoadX509KeyPair("cert.pem", key) }), // expect: needs/undeclared@state.keypair
	)...)
}
