// Package tools declares the cellar's.
package tools

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
)

// Cellar keeps its bottles in a book.
type Cellar struct{ Book string }

// List reads the book.
func (c *Cellar) List(context.Context, mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	book, err := os.ReadFile(c.Book)
	return mcp.NewToolResultText(string(book)), err
}

// Empty throws it away.
func (c *Cellar) Empty(context.Context, mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	return mcp.NewToolResultText("emptied"), os.Remove(c.Book)
}

// Find reads its arguments through the SDK.
func Find(*Cellar) server.ServerTool {
	return server.ServerTool{
		Tool: mcp.NewTool("find_bottle", // note: mcp/missing-hint
			mcp.WithString("region", mcp.Required()),
			mcp.WithBoolean("sparkling"),
			mcp.WithNumber("vintage"),
		),
		Handler: func(_ context.Context, req mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			region, err := req.RequireString("region")
			if err != nil {
				return mcp.NewToolResultError(err.Error()), nil
			}
			sparkling := req.GetString("sparkling", "") // expect: inputs/accessor
			colour := req.GetString("colour", "red")    // expect: inputs/undeclared
			return mcp.NewToolResultText(fmt.Sprint(region, sparkling, colour, req.GetInt("vintage", 0))), nil
		},
	}
}

// Rate reads them from the map.
func Rate(c *Cellar) server.ServerTool {
	tool := mcp.NewTool("rate_bottle", mcp.WithString("bottle", mcp.Required()), mcp.WithNumber("stars"), mcp.WithBoolean("again"),
		mcp.WithString("taster"), // note: inputs/unread
	)
	return server.ServerTool{Tool: tool, Handler: func(_ context.Context, req mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		args := req.GetArguments()
		line := args["bottle"].(string)
		if stars, given := args["stars"]; given {
			line += fmt.Sprint(stars.(float64))
		}
		if args["again"].(bool) { // expect: mcp/optional-assertion
			line += "!"
		}
		return mcp.NewToolResultText("rated"), os.WriteFile(c.Book, []byte(line), 0o600)
	}}
}

// Label hands them to a shell and to the file system.
func Label() server.ServerTool {
	tool := mcp.NewTool("print_label", mcp.WithString("bottle", mcp.Required()), mcp.WithString("design"), mcp.WithString("font"), mcp.WithNumber("copies"))
	return server.ServerTool{Tool: tool, Handler: func(ctx context.Context, req mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		design, _ := os.ReadFile(filepath.Join("designs", req.GetString("design", "plain"))) // expect: injection/path
		font, _ := os.ReadFile(req.GetString("font", "serif.ttf"))                           // note: injection/path
		script := fmt.Sprintf("lp -n %d -t %s", req.GetInt("copies", 1), mcp.ParseString(req, "bottle", ""))
		return mcp.NewToolResultText(string(design) + string(font)), exec.CommandContext(ctx, "sh", "-c", script).Run() // expect: injection/script
	}}
}

type tasting struct {
	Bottle string `json:"bottle" jsonschema:"the bottle to taste"`
	Glass  string `json:"glass,omitempty"` // note: inputs/unread
}

// Taste has them decoded.
func Taste(*Cellar) server.ServerTool {
	return server.ServerTool{
		Tool: mcp.NewTool("taste", mcp.WithReadOnlyHintAnnotation(true), mcp.WithInputSchema[tasting]()),
		Handler: mcp.NewTypedToolHandler(func(_ context.Context, _ mcp.CallToolRequest, in tasting) (*mcp.CallToolResult, error) {
			return mcp.NewToolResultText(in.Bottle), nil
		}),
	}
}
