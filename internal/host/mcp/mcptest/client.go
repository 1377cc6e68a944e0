// Package mcptest connects the MCP SDK's client to the real rta binary.
package mcptest

import (
	"context"
	"encoding/json"
	"os/exec"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/rtakit/rta/internal/host/hosttest"
)

// Args are the arguments of a tool call.
type Args = map[string]any

// Client is an agent's end of a session, which closes when the test ends.
type Client struct {
	*mcp.ClientSession
	// Cmd is the server, when it is the client's own child.
	Cmd *exec.Cmd

	t testing.TB
}

// Stdio starts "rta mcp serve" with the given arguments and connects to it.
func Stdio(t testing.TB, h *hosttest.Home, args ...string) *Client {
	t.Helper()
	return Start(t, h.Command(append([]string{"mcp", "serve"}, args...)...))
}

// Start connects to any command that serves on its standard input and output.
func Start(t testing.TB, cmd *exec.Cmd) *Client {
	t.Helper()
	c := connect(t, &mcp.CommandTransport{Command: cmd}, "")
	c.Cmd = cmd
	return c
}

func connect(t testing.TB, transport mcp.Transport, version string) *Client {
	t.Helper()
	client := mcp.NewClient(&mcp.Implementation{Name: "mcptest", Version: "1"}, nil)
	session, err := client.Connect(t.Context(), transport, &mcp.ClientSessionOptions{ProtocolVersion: version})
	if err != nil {
		t.Fatalf("connecting: %v", err)
	}
	t.Cleanup(func() { _ = session.Close() })
	return &Client{ClientSession: session, t: t}
}

// Answer is what a call came to.
type Answer struct {
	// Text is the result's JSON. The fields after it are read from that.
	Text                      string `json:"-"`
	Body, Code, Message, Hint string
	IsError                   bool `json:"-"`
	// Err is a failure of the protocol, or of the session.
	Err error `json:"-"`
}

// Try makes a call and judges nothing, so any goroutine may use it.
func (c *Client) Try(ctx context.Context, tool string, args Args) (a Answer) {
	ctx, cancel := context.WithTimeout(ctx, hosttest.Patience)
	defer cancel()
	result, err := c.CallTool(ctx, &mcp.CallToolParams{Name: tool, Arguments: args})
	if err != nil {
		return Answer{Err: err}
	}
	a.Text, a.IsError = result.Content[0].(*mcp.TextContent).Text, result.IsError
	a.Err = json.Unmarshal([]byte(a.Text), &a)
	return a
}

// Go makes a call in the background.
func (c *Client) Go(ctx context.Context, tool string, args Args) <-chan Answer {
	answer := make(chan Answer, 1)
	go func() { answer <- c.Try(ctx, tool, args) }()
	return answer
}

// OK requires a call to succeed.
func (c *Client) OK(tool string, args Args) Answer {
	c.t.Helper()
	a := c.Try(c.t.Context(), tool, args)
	if a.Err != nil || a.IsError {
		c.t.Fatalf("%s %.200v: %s %v", tool, args, a.Text, a.Err)
	}
	return a
}

// Fails requires a call to end in an error with that code.
func (c *Client) Fails(code, tool string, args Args) Answer {
	c.t.Helper()
	a := c.Try(c.t.Context(), tool, args)
	if a.Err != nil || !a.IsError || a.Code != code {
		c.t.Fatalf("%s %.200v: got %s %v, want %s", tool, args, a.Text, a.Err, code)
	}
	return a
}

// Listed returns the server's tools by name.
func (c *Client) Listed() map[string]*mcp.Tool {
	c.t.Helper()
	tools := map[string]*mcp.Tool{}
	for tool, err := range c.Tools(c.t.Context(), nil) {
		if err != nil {
			c.t.Fatal(err)
		}
		tools[tool.Name] = tool
	}
	return tools
}
