package mcp

import (
	"context"
	"crypto/tls"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"golang.org/x/net/netutil"

	"github.com/rtakit/rta/sdk/view"
)

// CodeHTTP is the code of a server that cannot listen.
const CodeHTTP = "core.mcp.http"

// httpLimits keep clients that are slow, gone or too many from holding the server.
type httpLimits struct {
	// connections has room for each session's stream and each call. One more waits to be accepted.
	connections int
	// header is how long a client may take to send a request's header, and stall the whole request, or to take one write of the answer.
	header, stall time.Duration
	// idleConnection and idleSession are how long each is kept without a request.
	idleConnection, idleSession time.Duration
}

var standardLimits = httpLimits{
	connections: 2000, header: 10 * time.Second, stall: 30 * time.Second, idleConnection: 2 * time.Minute, idleSession: 24 * time.Hour,
}

type httpOptions struct{ address, tokenFile, certFile, keyFile string }

func (o httpOptions) secure() bool { return o.certFile != "" }

func serveHTTP(ctx context.Context, protocol *sdk.Server, o httpOptions) error {
	if _, err := readTokens(o.tokenFile); err != nil {
		return err
	}
	listener, url, err := o.listen(standardLimits.connections)
	if err != nil {
		return err
	}
	slog.Info("serving", "url", url)
	return serveOn(ctx, listener, protocol, o.tokenFile, standardLimits)
}

func serveOn(ctx context.Context, listener net.Listener, protocol *sdk.Server, tokenFile string, limits httpLimits) error {
	web := &http.Server{
		Handler: handler(protocol, tokenFile, limits),
		// Before it answers, net/http reads what is left of a body, even that of a request which was refused.
		ReadHeaderTimeout: limits.header, ReadTimeout: limits.stall, IdleTimeout: limits.idleConnection, MaxHeaderBytes: 64 << 10,
		DisableGeneralOptionsHandler: true,
	}
	defer context.AfterFunc(ctx, func() { _ = web.Close() })()
	if err := web.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	for session := range protocol.Sessions() {
		_ = session.Close() // waits for its calls, so that their ends are recorded
	}
	return nil
}

func (o httpOptions) listen(connections int) (_ net.Listener, url string, _ error) {
	address, err := net.ResolveTCPAddr("tcp", o.address)
	if err != nil {
		return nil, "", usage("--http takes a host and a port, such as 127.0.0.1:8750: " + err.Error())
	}
	if !o.secure() && !address.IP.IsLoopback() {
		return nil, "", usage(o.address + " is not a loopback address, so tokens and results would cross the network in the clear").
			WithHint("listen on 127.0.0.1, or give --tls-cert and --tls-key")
	}
	listener, err := o.listenOn(address.String(), connections)
	if err != nil {
		return nil, "", view.Errorf(CodeHTTP, "%w", err)
	}
	if url = "http://"; o.secure() {
		url = "https://"
	}
	return listener, url + listener.Addr().String() + "/mcp", nil
}

func (o httpOptions) listenOn(address string, connections int) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, err
	}
	if listener = netutil.LimitListener(listener, connections); !o.secure() {
		return listener, nil
	}
	certificate, err := tls.LoadX509KeyPair(o.certFile, o.keyFile)
	if err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	return tls.NewListener(listener, &tls.Config{Certificates: []tls.Certificate{certificate}}), nil
}
