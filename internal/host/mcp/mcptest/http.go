package mcptest

import (
	"bufio"
	"crypto/rand"
	"io"
	"net/http"
	"os/exec"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/rtakit/rta/internal/host/hosttest"
)

// Server is "rta mcp serve" on a loopback port, which stops when the test ends.
type Server struct {
	Cmd *exec.Cmd
	URL string
	// Token is in TokenFile under the label "laptop".
	Token, TokenFile string
	// Transport carries the requests.
	Transport *http.Transport

	t testing.TB
}

// HTTP starts a server with the given further arguments.
func HTTP(t testing.TB, h *hosttest.Home, args ...string) *Server {
	t.Helper()
	s := &Server{Token: rand.Text(), Transport: new(http.Transport), t: t}
	s.TokenFile = h.WriteFile(h.Work+"/tokens", "laptop "+s.Token+"\n")
	s.Cmd = h.Command(append([]string{"mcp", "serve", "--http", "127.0.0.1:0", "--token-file", s.TokenFile}, args...)...)
	stderr, err := s.Cmd.StderrPipe()
	if err == nil {
		err = s.Cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Cmd.Wait() })
	t.Cleanup(s.Transport.CloseIdleConnections)
	first, _ := bufio.NewReader(stderr).ReadString('\n')
	if _, s.URL, _ = strings.Cut(strings.TrimSpace(first), "url="); s.URL == "" {
		t.Fatalf("the server said: %s", first)
	}
	go io.Copy(io.Discard, stderr) //nolint:errcheck // it ends when the server does
	return s
}

// RoundTrip sends a request with the token.
func (s *Server) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.Header.Set("Authorization", "Bearer "+s.Token)
	return s.Transport.RoundTrip(r)
}

// Connect opens a session in a version of the protocol, or else in the latest.
func (s *Server) Connect(version string) *Client {
	s.t.Helper()
	return connect(s.t, &mcp.StreamableClientTransport{Endpoint: s.URL, HTTPClient: &http.Client{Transport: s}, MaxRetries: -1}, version)
}
