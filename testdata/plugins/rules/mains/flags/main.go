// Command flags serves one more capability when it is given a flag.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"runtime/debug"

	"github.com/rtakit/rta/sdk"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/testdata/plugins/rules/fx"
)

var version = func() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return info.Main.Version
	}
	return "dev"
}()

func run(args []string) error {
	fs := flag.NewFlagSet("x", flag.ContinueOnError)
	show := fs.Bool("version", false, "print the version")
	admin := fs.Bool("admin", false, "add the admin commands")
	if err := fs.Parse(args); err != nil {
		return err
	}
	if *show {
		fmt.Println(version)
		return nil
	}
	_, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	p := plugin.Plugin{Name: "flags", Summary: "One case", Version: version}
	p.Capabilities = append(p.Capabilities, fx.Write("flags.rm", func(plugin.Request) error { return os.Remove("a") })) // expect: dryrun@flags.rm
	if *admin {
		p.Capabilities = append(p.Capabilities, fx.Write("flags.purge", func(req plugin.Request) error { // expect: dryrun@flags.purge
			req.Surface().CapabilityName("flags.purge")
			return os.RemoveAll("b")
		}))
	}
	sdk.Serve(p)
	return nil
}

func main() {
	if err := run(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}
