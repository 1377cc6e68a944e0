package mcp_test

import (
	"bufio"
	"fmt"
	"io"
	"os/exec"
	"testing"
	"time"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/internal/host/hosttest"
)

// wireClient speaks to a server line by line, and reads only when told to.
type wireClient struct {
	cmd *exec.Cmd
	in  io.WriteCloser
	out *bufio.Reader
	t   testing.TB
}

func (w world) wireClient(flags ...string) *wireClient {
	c := &wireClient{cmd: w.Command(append([]string{"mcp", "serve", "--as", "bot"}, flags...)...), t: w.t}
	c.in, _ = c.cmd.StdinPipe()
	stdout, _ := c.cmd.StdoutPipe()
	c.out = bufio.NewReader(stdout)
	expect.NoError(w.t, c.cmd.Start())
	impatience := time.AfterFunc(2*hosttest.Patience, func() { _ = c.cmd.Process.Kill() })
	w.t.Cleanup(func() { impatience.Stop(); _ = c.cmd.Wait() })
	return c
}

func (c *wireClient) send(line string) {
	c.t.Helper()
	_, err := io.WriteString(c.in, line+"\n")
	expect.NoError(c.t, err)
}

func (c *wireClient) exchange(line string) string {
	c.t.Helper()
	c.send(line)
	return c.next()
}

func (c *wireClient) next() string {
	c.t.Helper()
	line, err := c.out.ReadString('\n')
	expect.NoError(c.t, err)
	return line
}

func toolCall(id int, tool, arguments string) string {
	return fmt.Sprintf(`{"jsonrpc":"2.0","id":%d,"method":"tools/call","params":{"name":%q,"arguments":%s}}`, id, tool, arguments)
}

// followed is a toolCall that asks for progress.
func followed(id int, tool, arguments string) string {
	return toolCall(id, tool, arguments+`,"_meta":{"progressToken":"p"}`)
}

func cancellation(id int) string {
	return fmt.Sprintf(`{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":%d}}`, id)
}
