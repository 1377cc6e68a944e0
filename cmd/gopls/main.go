// Command rta-gopls is gopls with the analyzers for rta plugins added.
//
// gopls cannot load analyzers, so they are linked in. This module's path lies
// under that of gopls, which lets it import the packages that make up the server.
package main

import (
	"context"
	"os"

	"golang.org/x/tools/gopls/internal/cmd"
	"golang.org/x/tools/gopls/internal/settings"
	"golang.org/x/tools/gopls/internal/tool"
	"golang.org/x/tools/gopls/internal/version"
)

func main() {
	version.VersionOverride = goplsVersion()
	settings.AllAnalyzers = append(settings.AllAnalyzers, rtaAnalyzers()...)
	tool.Main(context.Background(), cmd.New(), os.Args[1:])
}
