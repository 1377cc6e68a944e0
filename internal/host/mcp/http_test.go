package mcp_test

import (
	"crypto/x509"
	"encoding/pem"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/internal/host/mcp"
	"github.com/rtakit/rta/internal/host/mcp/mcptest"
)

// send makes a request with the given headers, as pairs, and returns its status, headers and body.
func send(t *testing.T, s *mcptest.Server, method, body string, headers ...string) (int, http.Header, string) {
	t.Helper()
	r, err := http.NewRequestWithContext(t.Context(), method, s.URL, strings.NewReader(body))
	expect.NoError(t, err)
	r.Header.Set("Content-Type", "application/json")
	r.Header.Set("Accept", "application/json, text/event-stream")
	for pair := range slices.Chunk(headers, 2) {
		r.Header.Set(pair[0], pair[1])
	}
	r.Host = r.Header.Get("Host")
	response, err := s.Transport.RoundTrip(r)
	expect.NoError(t, err)
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	expect.NoError(t, err)
	return response.StatusCode, response.Header, string(answer)
}

// session opens one, and returns the headers of a request in it.
func session(t *testing.T, s *mcptest.Server) []string {
	_, header, _ := send(t, s, http.MethodPost, initialize, "Authorization", "Bearer "+s.Token)
	return []string{"Mcp-Session-Id", header.Get("Mcp-Session-Id"), "Authorization", "Bearer " + s.Token}
}

func TestHTTPWithoutAValidTokenGetsNothing(t *testing.T) {
	w := newWorld(t)
	s := mcptest.HTTP(t, w.Home, "--as", "bot")
	open := session(t, s)
	for _, authorization := range []string{"", "Bearer", "Bearer laptop", "Bearer " + s.Token[1:], "Bearer " + s.Token + "x", "Basic " + s.Token, s.Token} {
		for _, method := range []string{http.MethodPost, http.MethodGet, http.MethodDelete, http.MethodOptions} {
			status, _, body := send(t, s, method, say(1, `{"text":"hello"}`), append(open, "Authorization", authorization)...)
			equal(t, status, http.StatusUnauthorized)
			expect.Lacks(t, body, "jsonrpc", "rta")
		}
	}
	equal(t, w.rows("agent log --agent bot", "Event"), nil)
	_, _, body := send(t, s, http.MethodPost, say(1, `{"text":"hello"}`), open...)
	expect.Contains(t, body, "hello")
	equal(t, w.rows("agent log --agent bot", "Agent", "Event"), []string{"bot (laptop) ran"})
}

func TestTheTokenFileIsObeyedAtOnce(t *testing.T) {
	w := newWorld(t)
	s := mcptest.HTTP(t, w.Home, "--as", "bot")
	open := session(t, s)
	status := func(headers ...string) int {
		status, _, _ := send(t, s, http.MethodPost, say(1, `{}`), append(open, headers...)...)
		return status
	}
	w.WriteFile(s.TokenFile, "desktop 0123456789abcdef\n")
	equal(t, status(), http.StatusUnauthorized)
	equal(t, status("Authorization", "Bearer 0123456789abcdef"), http.StatusForbidden) // another's session

	w.WriteFile(s.TokenFile, "laptop "+s.Token)
	equal(t, status(), http.StatusOK)
	expect.NoError(t, os.Chmod(s.TokenFile, 0o640))
	equal(t, status(), http.StatusUnauthorized)
	expect.Contains(t, w.Fails(1, mcp.CodeTokens, "mcp", "serve", "--as", "bot", "--http", "127.0.0.1:0", "--token-file", s.TokenFile), "chmod 600")
}

func TestABadRequestGetsAnErrorAndTheSessionGoesOn(t *testing.T) {
	s := mcptest.HTTP(t, newWorld(t).Home, "--as", "bot")
	open := session(t, s)
	for _, c := range []struct {
		body    string
		headers []string
		want    int
	}{
		{`{"jsonrpc":hunter2}`, nil, http.StatusBadRequest},
		{`{"jsonrpc":"2.0","id":5,"method":"tools/call","params":{"name":5,"arguments":{"code":"hunter2"}}}`, nil, http.StatusBadRequest},
		{say(1, `{"text":"`+strings.Repeat("x", 4<<20)+`"}`), nil, http.StatusRequestEntityTooLarge},
		{say(2, `{}`), []string{"Origin", "https://pages.example"}, http.StatusForbidden},
		{say(3, `{}`), []string{"Sec-Fetch-Site", "cross-site"}, http.StatusForbidden},
		{say(4, `{}`), []string{"Host", "rebound.example"}, http.StatusForbidden},
	} {
		status, _, answer := send(t, s, http.MethodPost, c.body, append(open, c.headers...)...)
		equal(t, status, c.want)
		expect.Lacks(t, answer, "hunter2")
		_, _, body := send(t, s, http.MethodPost, say(9, `{"text":"still here"}`), open...)
		expect.Contains(t, body, "still here")
	}
}

func TestTLS(t *testing.T) {
	w := newWorld(t)
	donor := httptest.NewTLSServer(nil) // of a certificate for loopback, and a client that trusts it
	donor.Close()
	key, err := x509.MarshalPKCS8PrivateKey(donor.TLS.Certificates[0].PrivateKey)
	expect.NoError(t, err)
	write := func(name, kind string, der []byte) string {
		return w.WriteFile(w.Work+"/"+name, string(pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: der})))
	}
	s := mcptest.HTTP(t, w.Home, "--as", "bot", "--tls-cert", write("cert", "CERTIFICATE", donor.Certificate().Raw), "--tls-key", write("key", "PRIVATE KEY", key))
	s.Transport.TLSClientConfig = donor.Client().Transport.(*http.Transport).TLSClientConfig
	expect.Contains(t, s.URL, "https://")
	bot := s.Connect("")
	bot.OK("ranch_file_read", args{"file": "cert"})
	bot.Fails("core.path.refused", "ranch_file_read", args{"file": "key"})
}
