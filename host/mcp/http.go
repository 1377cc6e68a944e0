package mcp

import (
	"context"
	"crypto/tls"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/modelcontextprotocol/go-sdk/auth"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/rtakit/rta/sdk/view"
)

// CodeHTTP is the code of a server that cannot listen.
const CodeHTTP = "core.mcp.http"

// sessionless is the first version of the protocol that has no sessions.
const sessionless = "2026-07-28"

type httpOptions struct{ address, tokenFile, certFile, keyFile string }

func (o httpOptions) secure() bool { return o.certFile != "" }

func serveHTTP(ctx context.Context, protocol *sdk.Server, o httpOptions) error {
	if _, err := readTokens(o.tokenFile); err != nil {
		return err
	}
	listener, url, err := o.listen()
	if err != nil {
		return err
	}
	web := &http.Server{
		Handler:           guarded(streamable(protocol), o.tokenFile),
		ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 64 << 10,
		DisableGeneralOptionsHandler: true,
	}
	slog.Info("serving", "url", url)
	defer context.AfterFunc(ctx, func() { _ = web.Close() })()
	if err := web.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	for session := range protocol.Sessions() {
		_ = session.Close() // waits for its calls, so that their ends are recorded
	}
	return nil
}

func (o httpOptions) listen() (_ net.Listener, url string, _ error) {
	address, err := net.ResolveTCPAddr("tcp", o.address)
	if err != nil {
		return nil, "", usage("--http takes a host and a port, such as 127.0.0.1:8750: " + err.Error())
	}
	if !o.secure() && !address.IP.IsLoopback() {
		return nil, "", usage(o.address + " is not a loopback address, so tokens and results would cross the network in the clear").
			WithHint("listen on 127.0.0.1, or give --tls-cert and --tls-key")
	}
	listener, err := o.listenOn(address.String())
	if err != nil {
		return nil, "", view.Errorf(CodeHTTP, "%w", err)
	}
	if url = "http://"; o.secure() {
		url = "https://"
	}
	return listener, url + listener.Addr().String() + "/mcp", nil
}

func (o httpOptions) listenOn(address string) (net.Listener, error) {
	if !o.secure() {
		return net.Listen("tcp", address)
	}
	certificate, err := tls.LoadX509KeyPair(o.certFile, o.keyFile)
	if err != nil {
		return nil, err
	}
	return tls.Listen("tcp", address, &tls.Config{Certificates: []tls.Certificate{certificate}})
}

// streamable serves both kinds of client. One of the SDK's handlers cannot: the
// newer protocol forbids sessions, and the older needs one to cancel a call.
func streamable(protocol *sdk.Server) http.Handler {
	handler := func(o sdk.StreamableHTTPOptions) http.Handler {
		o.MaxRequestBodyBytes = maxRequest
		return sdk.NewStreamableHTTPHandler(func(*http.Request) *sdk.Server { return protocol }, &o)
	}
	older := handler(sdk.StreamableHTTPOptions{SessionTimeout: 24 * time.Hour})
	newer := handler(sdk.StreamableHTTPOptions{Stateless: true, PropagateRequestCancellation: true})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Mcp-Protocol-Version") >= sessionless {
			newer.ServeHTTP(w, r)
		} else {
			older.ServeHTTP(w, r)
		}
	})
}

func guarded(next http.Handler, tokenFile string) http.Handler {
	next = http.NewCrossOriginProtection().Handler(next)
	return auth.RequireBearerToken(verifier(tokenFile), &auth.RequireBearerTokenOptions{AllowMissingExpiration: true})(next)
}

// verifier reads the file for each request, so that removing a line takes effect at once.
func verifier(tokenFile string) auth.TokenVerifier {
	return func(_ context.Context, token string, _ *http.Request) (*auth.TokenInfo, error) {
		known, err := readTokens(tokenFile)
		if err != nil {
			slog.Error("refusing a request", "error", err)
		}
		if label, ok := known.label(token); ok {
			return &auth.TokenInfo{UserID: label}, nil
		}
		return nil, auth.ErrInvalidToken
	}
}
