// Command rta-golangci-lint is golangci-lint with the linter "rtavet" added.
// It is what `golangci-lint custom` builds, without the clone from GitHub.
package main

import (
	"fmt"
	"os"
	"runtime"

	"github.com/golangci/golangci-lint/v2/pkg/commands"
	"github.com/golangci/golangci-lint/v2/pkg/exitcodes"

	_ "github.com/rtakit/rta/analyzers/golangci"
)

func main() {
	// Any other version would salt the cache in place of the binary's hash, and an upgrade would serve old findings.
	build := commands.BuildInfo{Version: "(devel)", GoVersion: runtime.Version(), Commit: "(unknown)", Date: "(unknown)"}
	if err := commands.Execute(build); err != nil {
		fmt.Fprintln(os.Stderr, "rta-golangci-lint:", err)
		os.Exit(exitcodes.Failure)
	}
}
