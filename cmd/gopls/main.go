// Command rta-gopls is gopls with the analyzers for rta plugins added.
//
// gopls cannot load analyzers, so they are linked in. This module's path lies
// under that of gopls, which lets it import the packages that make up the server.
package main

import (
	"context"
	"log"
	"os"
	"slices"

	"golang.org/x/tools/gopls/internal/cmd"
	"golang.org/x/tools/gopls/internal/settings"
	"golang.org/x/tools/gopls/internal/tool"
	"golang.org/x/tools/gopls/internal/version"
)

func main() {
	version.VersionOverride = goplsVersion()
	settings.AllAnalyzers = append(settings.AllAnalyzers, rtaAnalyzers()...)
	ctx, app := context.Background(), cmd.New()
	if serves(app, os.Args[1:]) {
		if err := watchSettings(ctx); err != nil {
			log.Fatal(err)
		}
	}
	tool.Main(ctx, app, os.Args[1:])
}

// serves reports whether the arguments name no command but the language server, which is the default.
func serves(app *cmd.Application, args []string) bool {
	return !slices.ContainsFunc(app.Commands(), func(c tool.Application) bool { return c.Name() != "serve" && slices.Contains(args, c.Name()) })
}
