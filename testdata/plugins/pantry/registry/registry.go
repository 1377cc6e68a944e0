// Package registry holds tools until it is known which are wanted.
package registry

import (
	"context"
	"encoding/json"
	"slices"
	"sort"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/rtakit/rta/testdata/plugins/pantry/store"
)

// Entry is a tool, and what makes its handler.
type Entry struct {
	Tool mcp.Tool
	Make func(options any) mcp.ToolHandler
}

type storeKey struct{}

// Inject hands every call the store.
func Inject(s store.Store) mcp.Middleware {
	return func(next mcp.MethodHandler) mcp.MethodHandler {
		return func(ctx context.Context, method string, req mcp.Request) (mcp.Result, error) {
			return next(context.WithValue(ctx, storeKey{}, s), method, req)
		}
	}
}

// New returns the entry of a handler that takes decoded arguments.
func New[In any](tool mcp.Tool, handle func(store.Store, In) (string, error)) Entry {
	return Entry{Tool: tool, Make: func(any) mcp.ToolHandler {
		return func(ctx context.Context, req *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			var in In
			if err := json.Unmarshal(req.Params.Arguments, &in); err != nil {
				return nil, err
			}
			text, err := handle(ctx.Value(storeKey{}).(store.Store), in)
			if err != nil {
				return &mcp.CallToolResult{IsError: true, Content: []mcp.Content{&mcp.TextContent{Text: err.Error()}}}, nil
			}
			return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: text}}}, nil
		}
	}}
}

// Register adds the entries that are not left out.
func Register(server *mcp.Server, all []Entry, leftOut []string) {
	var wanted []Entry
	for _, e := range all {
		if !slices.Contains(leftOut, e.Tool.Name) {
			wanted = append(wanted, e)
		}
	}
	sort.Slice(wanted, func(i, j int) bool { return wanted[i].Tool.Name < wanted[j].Tool.Name })
	for _, e := range wanted {
		server.AddTool(&e.Tool, e.Make(nil))
	}
}
