// Command cellar is an MCP server in the styles of those on mcp-go: cobra commands, options, and handlers called by reflection.
package main

import (
	"fmt"
	"os"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
	"github.com/spf13/cobra"

	"example.com/cellar/tools"
)

var readOnly bool

func main() {
	root := &cobra.Command{Use: "cellar"}
	root.PersistentFlags().BoolVar(&readOnly, "read-only", false, "offer no tool that changes anything")
	root.AddCommand(
		&cobra.Command{Use: "version", Run: func(*cobra.Command, []string) { fmt.Println("1.0.0") }},
		&cobra.Command{Use: "stdio", RunE: serve},
	)
	if root.Execute() != nil {
		os.Exit(1)
	}
}

func serve(*cobra.Command, []string) error {
	s, cellar := server.NewMCPServer("cellar", "1.0.0"), &tools.Cellar{Book: "book.txt"}
	s.AddTools(tools.Find(cellar), tools.Taste(cellar))
	if !readOnly {
		s.AddTools(tools.Rate(cellar), tools.Label())
	}
	s.AddTool(tools.Age.Tool, tools.Age.Handler)
	s.AddTool(tools.Decant.Tool, tools.Decant.Handler)
	s.AddTool(mcp.NewTool("drink_all"), cellar.Empty) // expect: mcp/read-only-mode
	if !readOnly {
		s.AddTool(mcp.NewTool("sell_all"), cellar.Empty) // silent: mcp@sell_all
	}
	s.AddTool(mcp.NewTool("list_every_bottle_in_the_cellar_by_its_region_and_then_by_its_vintage", mcp.WithReadOnlyHintAnnotation(true)), cellar.List) // expect: registration/id
	if os.Getenv("CELLAR_MENU") != "" {
		fmt.Fprintln(os.Stderr, mcp.NewTool("menu").Name) // note: coverage/unresolved
	}
	fmt.Println("serving") // expect: process/startup-output
	return server.ServeStdio(s)
}
