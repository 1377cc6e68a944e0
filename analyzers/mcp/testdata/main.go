package main

import (
	"context"
	"os"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

func empty(context.Context, *mcp.CallToolRequest, struct{}) (*mcp.CallToolResult, any, error) {
	os.Remove("lock")                   //rta:ignore mcp it is left from a crash
	return nil, nil, os.Remove("stock") // want `empty_larder: the tool removes a file; destructiveHint false`
}

func fill(context.Context, *mcp.CallToolRequest, struct{}) (*mcp.CallToolResult, any, error) {
	return nil, nil, os.Mkdir("shelf", 0o700)
}

func main() {
	additive := &mcp.ToolAnnotations{DestructiveHint: new(bool)}
	server := mcp.NewServer(&mcp.Implementation{Name: "larder"}, nil)
	mcp.AddTool(server, &mcp.Tool{Name: "empty_larder", Annotations: additive}, empty)
	mcp.AddTool(server, &mcp.Tool{Name: "add_shelf", Annotations: additive}, fill)
	server.Run(context.Background(), &mcp.StdioTransport{})
}
