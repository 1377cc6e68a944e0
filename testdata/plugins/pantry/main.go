// Command pantry is an MCP server in the style of the large ones on go-sdk: a registry, dependencies from the context, and a paging helper.
package main

import (
	"context"
	"log"
	"os"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/rtakit/rta/testdata/plugins/pantry/registry"
	"github.com/rtakit/rta/testdata/plugins/pantry/store"
	"github.com/rtakit/rta/testdata/plugins/pantry/tools"
)

func main() {
	server := mcp.NewServer(&mcp.Implementation{Name: "pantry"}, nil)
	server.AddReceivingMiddleware(registry.Inject(store.Files{Dir: "pantry"}))
	untranslated := func(_, text string) string { return text }
	registry.Register(server, tools.All(untranslated), strings.Split(os.Getenv("PANTRY_TOOLS"), ","))
	if err := server.Run(context.Background(), &mcp.StdioTransport{}); err != nil {
		log.Fatal(err)
	}
}
