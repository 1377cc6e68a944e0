// Package sdk turns a declaration into a plugin that rta can run.
package sdk

import (
	"fmt"
	"os"

	"github.com/rtakit/rta/internal/sdk/wire"
	"github.com/rtakit/rta/sdk/plugin"
)

// Serve answers the host's calls, and returns when the host is done with the
// plugin. It is the last thing that main does:
//
//	func main() { sdk.Serve(Plugin()) }
//
// It exits with status 1, saying why, when the declaration breaks a
// registration rule or the program was not started by rta.
func Serve(p plugin.Plugin) {
	if problems := plugin.Errors(plugin.Validate(p)); len(problems) > 0 {
		for _, problem := range problems {
			fmt.Fprintln(os.Stderr, problem)
		}
		os.Exit(1)
	}
	if !wire.Launched() {
		fmt.Fprintf(os.Stderr, "This is a plugin for rta. Put it on PATH as rta-plugin-%[1]s, then run: rta plugin trust %[1]s\n", p.Name)
		os.Exit(1)
	}
	if err := wire.Serve(p); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
