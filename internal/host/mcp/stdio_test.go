package mcp_test

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"testing"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/internal/host/hosttest"
	"github.com/rtakit/rta/internal/host/mcp"
)

const initialize = `{"jsonrpc":"2.0","id":0,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"test","version":"1"}}}`

// say has its ID last, where the TypeScript SDK puts it.
func say(id int, arguments string) string {
	return fmt.Sprintf(`{"method":"tools/call","params":{"name":"ranch_say","arguments":%s},"jsonrpc":"2.0","id":%d}`, arguments, id)
}

func TestABadLineGetsAnErrorAndTheSessionGoesOn(t *testing.T) {
	cmd := newWorld(t).Command("mcp", "serve", "--as", "bot")
	stdin, _ := cmd.StdinPipe()
	stdout, _ := cmd.StdoutPipe()
	expect.NoError(t, cmd.Start())
	answers := bufio.NewReader(stdout)
	exchange := func(line string) string {
		_, err := io.WriteString(stdin, line+"\r\n\n")
		answer, readErr := answers.ReadString('\n')
		expect.NoError(t, errors.Join(err, readErr))
		return answer
	}
	exchange(initialize)
	for line, want := range map[string]string{
		`hunter2`:                  `"id":null,"error":{"code":-32700`,
		`{"jsonrpc":"2.0","id":1,`: `"id":null,"error":{"code":-32700`,
		say(1, `{}`) + " hunter2":  `"id":null,"error":{"code":-32700`,
		"[" + say(1, `{}`) + "]":   `"id":null,"error":{"code":-32600`,
		`null`:                     `"id":null,"error":{"code":-32600`,
		`{"jsonrpc":"1.0","id":"x","method":"ping"}`:                                                        `"id":"x","error":{"code":-32600`,
		`{"jsonrpc":"2.0","id":{},"method":"ping"}`:                                                         `"id":null,"error":{"code":-32600`,
		`{"jsonrpc":"2.0","id":2}`:                                                                          `"id":2,"error":{"code":-32600`,
		`{"jsonrpc":"2.0","id":3,"method":"nosuch"}`:                                                        `"id":3,"error":{"code":-32601`,
		`{"jsonrpc":"2.0","id":4,"method":"tools/call"}`:                                                    `"id":4,"error"`,
		`{"jsonrpc":"2.0","id":5,"method":"tools/call","params":{"name":5,"arguments":{"code":"hunter2"}}}`: `"id":5,"error"`,
		say(6, `["hunter2"]`):                                                                               `core.input.invalid`,
		say(7, strings.Repeat("[", 5000)+strings.Repeat("]", 5000)):                                         `"id":7,"error":{"code":-32600`,
		say(8, `{"id":1,"text":"`+strings.Repeat(`\"}`, 3<<20)+`"}`):                                        `"id":8,"error":{"code":-32600,"message":"the request is larger than 4 MiB"`,
	} {
		answer := exchange(line)
		expect.Contains(t, answer, want)
		expect.Lacks(t, answer, "hunter2")
		expect.Contains(t, exchange(say(9, `{"text":"still here"}`)), `"id":9`, "still here")
	}
	expect.NoError(t, errors.Join(stdin.Close(), cmd.Wait()))
}

func TestAScriptMayCloseItsSideFirst(t *testing.T) {
	w := newWorld(t)
	cmd := w.Command("mcp", "serve", "--as", "bot")
	cmd.Stdin = strings.NewReader(initialize + "\n" + `{"jsonrpc":"2.0","id":1,"method":"tools/list"}`)
	result := w.Wait(cmd)
	equal(t, result.Exit, 0)
	expect.Contains(t, result.Stdout, "kv_list")
}

func TestInputAndOutputMayBeOneSocket(t *testing.T) {
	w := newWorld(t)
	listener, err := net.Listen("unix", w.Tmp+"/socket")
	expect.NoError(t, err)
	defer listener.Close()
	client, err := net.Dial("unix", w.Tmp+"/socket")
	expect.NoError(t, err)
	accepted, err := listener.Accept()
	expect.NoError(t, err)
	socket, err := accepted.(*net.UnixConn).File()
	expect.NoError(t, err)
	cmd := w.Command("mcp", "serve", "--as", "bot")
	cmd.Stdin, cmd.Stdout = socket, socket
	expect.NoError(t, errors.Join(cmd.Start(), socket.Close(), accepted.Close()))

	large := strings.Repeat("x", 3<<20) // more than the socket holds
	_, err = fmt.Fprintf(client, "%s\n%s\n", initialize, say(1, `{"text":"`+large+`"}`))
	answers := bufio.NewReader(client)
	_, _ = answers.ReadString('\n')
	answer, readErr := answers.ReadString('\n')
	expect.NoError(t, errors.Join(err, readErr, client.Close(), cmd.Wait()))
	equal(t, strings.Contains(answer, large), true)
}

func TestCancellationReachesTheHandlerAndFreesItsPlace(t *testing.T) {
	w := newWorld(t)
	bot := w.agent()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	for range 256 {
		bot.Go(ctx, "ranch_wait", nil)
	}
	hosttest.Eventually(t, "the calls to start", func() bool { return len(w.ran()) == 256 })
	bot.Fails(mcp.CodeBusy, "kv_list", nil)
	cancel()
	hosttest.Eventually(t, "the calls to end", func() bool { return len(w.ran()) == 512 })
	hosttest.Eventually(t, "a free place", func() bool { return !bot.Try(t.Context(), "kv_list", nil).IsError })
}

func TestServeRefusesWhatItCannotDoSafely(t *testing.T) {
	w := newWorld(t)
	tokens := w.WriteFile("tokens", "laptop 0123456789abcdef\n")
	for flags, want := range map[string]string{
		"":                                     "--as must",
		"--as a/b":                             "not an agent's name",
		"--as bot --dry-run":                   "no effect",
		"--as bot --root absent":               "not a directory",
		"--as bot --http 127.0.0.1:0":          "go together",
		"--as bot --tls-cert a --tls-key b":    "go together",
		"--as bot --http :0 --token-file FILE": "not a loopback address",
		"--as bot --http 80 --token-file FILE": "a host and a port",
	} {
		expect.Contains(t, w.Fails(2, "core.usage", strings.Fields("mcp serve "+strings.Replace(flags, "FILE", tokens, 1))...), want)
	}
	expect.Contains(t, w.Fails(1, "core.profile", "mcp", "serve", "--as", "bot", "--profile", "absent"), "absent")
}
