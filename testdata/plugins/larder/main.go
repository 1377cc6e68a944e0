// Command larder is an MCP server with four typical mistakes.
package main

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

const stock = "stock.txt"

type listing struct {
	Shelf string `json:"shelf" jsonschema:"the shelf to list"`
	Limit int    `json:"limit,omitempty" jsonschema:"the most jars to list"` // note: inputs/unread
}

func list(_ context.Context, _ *mcp.CallToolRequest, in listing) (*mcp.CallToolResult, any, error) {
	fmt.Println("listing", in.Shelf) // expect: process/stdio
	jars, err := os.ReadFile(stock)
	return text(string(jars)), nil, err
}

func count(context.Context, *mcp.CallToolRequest, struct{}) (*mcp.CallToolResult, any, error) {
	jars, err := os.ReadFile(stock)
	if err != nil {
		return nil, nil, err
	}
	return text(fmt.Sprint(len(jars))), nil, os.WriteFile("counted.txt", jars, 0o600) // expect: safety/read-mutates
}

func empty(context.Context, *mcp.CallToolRequest, struct{}) (*mcp.CallToolResult, any, error) {
	return text("emptied"), nil, os.Remove(stock) // expect: mcp/destructive-hint
}

func text(s string) *mcp.CallToolResult {
	return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: s}}}
}

func main() {
	readOnly, additive := &mcp.ToolAnnotations{ReadOnlyHint: true}, &mcp.ToolAnnotations{DestructiveHint: new(bool)}
	server := mcp.NewServer(&mcp.Implementation{Name: "larder", Version: "1.0.0"}, nil)
	mcp.AddTool(server, &mcp.Tool{Name: "list_jars", Description: "List the jars on a shelf", Annotations: readOnly}, list)
	mcp.AddTool(server, &mcp.Tool{Name: "count_jars", Description: "Count the jars", Annotations: readOnly}, count)
	mcp.AddTool(server, &mcp.Tool{Name: "empty_larder", Description: "Forget every jar", Annotations: additive}, empty)
	if err := server.Run(context.Background(), &mcp.StdioTransport{}); err != nil {
		log.Fatal(err)
	}
}
