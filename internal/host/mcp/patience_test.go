package mcp

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

const (
	// brief stands in for the limit under test, and patience is how long a test waits for it to take effect.
	brief    = 250 * time.Millisecond
	patience = 10 * time.Second

	opening = `{"jsonrpc":"2.0","id":0,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"test","version":"1"}}}`
	ping    = `{"jsonrpc":"2.0","id":1,"method":"ping"}`
	bearer  = "Authorization: Bearer " + token + "\r\n"
)

// limited is a server on loopback, with some of its limits lowered.
type limited struct {
	t        *testing.T
	address  string
	protocol *sdk.Server
}

func serveLimited(t *testing.T, lower func(*httpLimits)) limited {
	t.Parallel()
	limits := standardLimits
	lower(&limits)
	o := httpOptions{address: "127.0.0.1:0", tokenFile: filepath.Join(t.TempDir(), "tokens")}
	if err := os.WriteFile(o.tokenFile, []byte("laptop "+token), 0o600); err != nil {
		t.Fatal(err)
	}
	listener, _, err := o.listen(limits.connections)
	if err != nil {
		t.Fatal(err)
	}
	s := limited{t, listener.Addr().String(), sdk.NewServer(&sdk.Implementation{Name: "test"}, nil)}
	ended := make(chan error)
	go func() { ended <- serveOn(t.Context(), listener, s.protocol, o.tokenFile, limits) }()
	t.Cleanup(func() {
		if err := <-ended; err != nil {
			t.Error(err)
		}
	})
	return s
}

// offer adds the tool "work", which answers with the text that do returns.
func (s limited) offer(do func() string) (call string) {
	sdk.AddTool(s.protocol, &sdk.Tool{Name: "work"}, func(context.Context, *sdk.CallToolRequest, struct{}) (*sdk.CallToolResult, any, error) {
		return &sdk.CallToolResult{Content: []sdk.Content{&sdk.TextContent{Text: do()}}}, nil, nil
	})
	return `{"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"work"}}`
}

// connection is a client that chooses when it writes and reads.
type connection struct {
	t *testing.T
	net.Conn
	answers *bufio.Reader
}

func (s limited) dial() connection {
	conn, err := net.Dial("tcp", s.address)
	if err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(func() { conn.Close() })
	_ = conn.SetDeadline(time.Now().Add(patience))
	return connection{s.t, conn, bufio.NewReader(conn)}
}

func post(headers, body string) string {
	return fmt.Sprintf("POST /mcp HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nAccept: application/json, text/event-stream\r\n"+
		"%sContent-Length: %d\r\n\r\n%s", headers, len(body), body)
}

func (c connection) write(text string) {
	c.t.Helper()
	if _, err := io.WriteString(c, text); err != nil {
		c.t.Fatal(err)
	}
}

func (c connection) answer() (http.Header, string) {
	c.t.Helper()
	response, err := http.ReadResponse(c.answers, nil)
	if err != nil {
		c.t.Fatal(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		c.t.Fatalf("got status %d with %.200q, %v", response.StatusCode, body, err)
	}
	return response.Header, string(body)
}

// open starts a session, and returns the headers of a request in it.
func (c connection) open() string {
	c.t.Helper()
	c.write(post(bearer, opening))
	header, _ := c.answer()
	return bearer + sessionHeader + ": " + header.Get(sessionHeader) + "\r\n"
}

// wantClosed returns what the server sent before it hung up.
func (c connection) wantClosed() string {
	c.t.Helper()
	rest, err := io.ReadAll(c.answers)
	if errors.Is(err, os.ErrDeadlineExceeded) {
		c.t.Fatalf("the connection is still open after %v", patience)
	}
	return string(rest)
}

func TestOneConnectionTooManyWaitsItsTurn(t *testing.T) {
	s := serveLimited(t, func(l *httpLimits) { l.connections = 2 })
	first, second, third := s.dial(), s.dial(), s.dial()
	first.open()
	second.open()
	third.write(post(bearer, opening))
	_ = third.SetReadDeadline(time.Now().Add(brief))
	if _, err := third.answers.Peek(1); !errors.Is(err, os.ErrDeadlineExceeded) {
		t.Fatalf("the third connection did not wait: %v", err)
	}
	first.Close()
	_ = third.SetReadDeadline(time.Now().Add(patience))
	third.answer()
}

func TestARequestThatStallsLosesItsConnection(t *testing.T) {
	allButTheEnd := func(request string) string { return request[:len(request)-1] }
	for name, sent := range map[string]string{
		"before it starts":      "",
		"in the header":         "POST /mcp HTTP/1.1\r\nHost:",
		"in the body":           allButTheEnd(post(bearer, opening)),
		"after a whole message": allButTheEnd(post(bearer, opening+" ")),
		"without a token":       allButTheEnd(post("", opening)),
		"in the body of a GET":  allButTheEnd(strings.Replace(post(bearer, opening), "POST", "GET", 1)),
	} {
		t.Run(name, func(t *testing.T) {
			s := serveLimited(t, func(l *httpLimits) { l.header, l.stall = brief, brief })
			c := s.dial()
			c.write(sent)
			if answer := c.wantClosed(); strings.Contains(answer, `"result"`) {
				t.Errorf("a request that never ended was served: %s", answer)
			}
		})
	}
}

func TestAClientThatStopsReadingLosesItsConnection(t *testing.T) {
	s := serveLimited(t, func(l *httpLimits) { l.connections, l.stall = 1, brief })
	call := s.offer(func() string { return strings.Repeat("x", 8<<20) }) // more than the sockets hold
	deaf := s.dial()
	_ = deaf.Conn.(*net.TCPConn).SetReadBuffer(4 << 10)
	deaf.write(post(deaf.open(), call))
	s.dial().open() // it gets its turn once the first is closed
}

func TestACallMayBeQuietForLongerThanAStall(t *testing.T) {
	s := serveLimited(t, func(l *httpLimits) { l.stall = 2 * brief })
	call := s.offer(func() string { time.Sleep(4 * brief); return "worth the wait" })
	c := s.dial()
	c.write(post(c.open(), call))
	if _, body := c.answer(); !strings.Contains(body, "worth the wait") {
		t.Errorf("got %q", body)
	}
}

func TestASessionsStreamOutlastsAStall(t *testing.T) {
	s := serveLimited(t, func(l *httpLimits) { l.stall = 2 * brief })
	c := s.dial()
	c.write("GET /mcp HTTP/1.1\r\nHost: localhost\r\nAccept: text/event-stream\r\n" + c.open() + "\r\n")
	_ = c.SetReadDeadline(time.Now().Add(4 * brief))
	if sent, err := io.ReadAll(c.answers); !errors.Is(err, os.ErrDeadlineExceeded) || strings.HasSuffix(string(sent), "\r\n0\r\n\r\n") {
		t.Errorf("the stream ended with %q, %v", sent, err)
	}
}

func TestAnIdleConnectionIsClosedAndItsSessionKept(t *testing.T) {
	s := serveLimited(t, func(l *httpLimits) { l.idleConnection = brief })
	idle := s.dial()
	session := idle.open()
	idle.wantClosed()
	next := s.dial()
	next.write(post(session, ping))
	next.answer()
}

func TestAnIdleSessionIsClosed(t *testing.T) {
	s := serveLimited(t, func(l *httpLimits) { l.idleSession = brief })
	c := s.dial()
	session := c.open()
	// Each request starts the wait again, so they come further apart than the limit.
	for status := 0; status != http.StatusNotFound; {
		time.Sleep(2 * brief)
		c.write(post(session, ping))
		response, err := http.ReadResponse(c.answers, nil)
		if err != nil {
			t.Fatalf("the session is still open after %v: %v", patience, err)
		}
		status = response.StatusCode
		response.Body.Close()
	}
}
