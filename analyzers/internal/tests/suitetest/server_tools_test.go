package suitetest

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/analyzers/internal/tests/testtree"
	"github.com/rtakit/rta/internal/samples"
)

func TestAToolsVerdictPointsAtTheFaultInItsLibrary(t *testing.T) {
	want := map[string]string{"peek": "store.go", "unlock": "tools.go", "list_shelves": "args.go"}
	for _, p := range check(t, driver.Config{Dir: samples.Stage(t, "pantry").Dir}).Plugins {
		for _, h := range p.Handlers {
			if file, listed := want[h.ID]; listed && p.Served {
				if delete(want, h.ID); filepath.Base(h.Position.Filename) != file {
					t.Errorf("%s is %s at %v, want it in %s", h.ID, h.Verdict, h.Position, file)
				}
			}
		}
	}
	if len(want) > 0 {
		t.Errorf("no verdict on %v", want)
	}
}

// The first release of go-sdk is stood in for, since no sample's module has it.
const firstRelease = `-- go.mod --
module example.com/old
go 1.26
require github.com/modelcontextprotocol/go-sdk v0.1.0
replace github.com/modelcontextprotocol/go-sdk => ./sdk
-- sdk/go.mod --
module github.com/modelcontextprotocol/go-sdk
go 1.26
-- sdk/mcp/mcp.go --
package mcp

import "context"

type Server struct{}
type ServerSession struct{}
type ToolAnnotations struct{ ReadOnlyHint bool }
type Tool struct{ Annotations *ToolAnnotations }
type ServerTool struct{ Tool *Tool }
type CallToolParamsFor[In any] struct{ Arguments In }

func NewServer(name, version string, options any) *Server { return nil }
func (*Server) AddTools(...*ServerTool)                   {}
func NewServerTool[In, Out any](name, about string, handle func(context.Context, *ServerSession, *CallToolParamsFor[In]) (Out, error)) *ServerTool {
	return nil
}
-- main.go --
package main

import (
	"context"
	"os"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

func main() {
	peek := mcp.NewServerTool("peek", "Look", func(_ context.Context, _ *mcp.ServerSession, p *mcp.CallToolParamsFor[struct{ Hard bool }]) (any, error) {
		if p.Arguments.Hard {
			return nil, os.Remove("lid")
		}
		return nil, nil
	})
	peek.Tool.Annotations = &mcp.ToolAnnotations{ReadOnlyHint: true}
	mcp.NewServer("old", "1", nil).AddTools(peek)
}
`

func TestToolsOfTheFirstGoSDKAreChecked(t *testing.T) {
	wantErrors(t, driver.Config{Dir: testtree.New(t, firstRelease)}, "main.go:13 safety/read-mutates")
}

func TestOnlyAServerWithNoCheckedToolIsCalledUnrecovered(t *testing.T) {
	for register, want := range map[string]string{
		`const name = "try"; fmt.Sprint(mcp.NewTool(name))`:                       "try: no tool of the server is recovered: the tool that is built here is not checked",
		`s.AddTool(mcp.NewToolWithRawSchema("try", "", []byte(os.Args[1])), run)`: "try: part of the input schema is not known",
	} {
		got := checkServers(t, "mcp-go", "write() ||| func tool() {}; func register(s *server.MCPServer) { "+register+"; s.AddTools() }")[0]
		if len(got.messages) != 1 || !strings.HasPrefix(got.messages[0], want) {
			t.Errorf("%s\nwant %q, got %q", register, want, got.messages)
		}
	}
}

func TestArgumentsThatOneLineFailsToEscapeShareANote(t *testing.T) {
	got := checkServers(t, "go-sdk", `http.Get("https://example.com/" + in.Owner + "/" + in.Repo + "/" + in.Ref) ||| type input struct{ Owner, Repo, Ref string }`)[0]
	if len(got.messages) != 1 || !strings.Contains(got.messages[0], "like 2 more") {
		t.Errorf("want one note for three arguments, got %q", got.messages)
	}
}
