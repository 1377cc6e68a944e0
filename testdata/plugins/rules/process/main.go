// Command process has handlers that do and do not mind the process they run in.
package main

import (
	"bytes"
	"fmt"
	"io"
	"log"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/testdata/plugins/rules/fx"
)

var (
	lastName string
	last     struct{ name string }
	seen     []string
	calls    atomic.Int64
	started  time.Time

	mu     sync.Mutex
	byName = map[string]string{}
	shared sync.Map
)

func init() {
	fmt.Println("starting") // expect: process/startup-output
	fmt.Fprintln(os.Stderr, "starting")
}

func main() {
	if len(os.Args) > 1 {
		fmt.Println("1.0")
		os.Exit(0)
	}
	if os.Getenv("PROC_VERSION") != "" {
		fmt.Println("1.0")
		return
	}
	os.Stdout.WriteString("ready\n") // expect: process/startup-output
	fx.Serve("proc", slices.Concat(streams(), environment(), state())...)
	fmt.Println("done")
}

func streams() []plugin.Capability {
	return []plugin.Capability{
		fx.Does("proc.stdin", func(plugin.Request) error {
			_, err := io.ReadAll(os.Stdin) // expect: process/stdin
			return err
		}),
		fx.Does("proc.scan", func(plugin.Request) error {
			var answer string
			_, err := fmt.Scanln(&answer) // expect: process/stdin
			return err
		}),
		fx.Does("proc.exit", func(plugin.Request) error {
			os.Exit(1) // expect: process/exit
			return nil
		}),
		fx.Does("proc.fatal", func(plugin.Request) error {
			log.Fatalln("failed") // expect: process/exit
			return nil
		}),
		fx.Does("proc.print", func(plugin.Request) error {
			fmt.Println("working")                // note: process/output
			fmt.Fprintln(os.Stderr, "working")    // note: process/output
			fmt.Fprintln(new(bytes.Buffer), "ok") // silent: process
			return nil
		}),
	}
}

func environment() []plugin.Capability {
	return []plugin.Capability{
		fx.Does("proc.env", func(plugin.Request) error {
			os.Getenv("AWS_PROFILE")  // expect: process/environment
			os.LookupEnv("RTA_DEBUG") // expect: process/environment
			os.Getenv("HTTPS_PROXY")  // note: process/proxy
			return nil
		}),
		fx.Does("proc.passed", func(req plugin.Request) error { // silent: process@proc.passed
			for _, name := range []string{"PATH", "HOME", "TMPDIR", "TZ", "LANG", "LC_TIME", "SSL_CERT_FILE", "SSL_CERT_DIR"} {
				os.Getenv(name)
			}
			os.Getenv("LC_" + req.String("name"))
			return nil
		}, fx.In("name", plugin.String)),
	}
}

func state() []plugin.Capability {
	return []plugin.Capability{
		fx.Does("proc.global", func(req plugin.Request) error {
			lastName = req.String("name")           // expect: process/global
			last.name = "was " + req.String("name") // expect: process/global
			seen = append(seen, req.String("name")) // expect: process/global
			byName["last"] = req.String("name")     // expect: process/global
			return nil
		}, fx.In("name", plugin.String)),
		fx.Does("proc.keyed", func(req plugin.Request) error { // silent: process@proc.keyed
			mu.Lock()
			defer mu.Unlock()
			name := req.String("name")
			byName[name] = strings.ToUpper(name)
			shared.Store(name, name)
			calls.Add(1)
			started = time.Now()
			return nil
		}, fx.In("name", plugin.String)),
	}
}
