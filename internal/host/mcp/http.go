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

// maxConnections has room for each session's stream and each call. One more waits to be accepted.
const maxConnections = 2000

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
		Handler:           handler(protocol, o.tokenFile),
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
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, err
	}
	if listener = netutil.LimitListener(listener, maxConnections); !o.secure() {
		return listener, nil
	}
	certificate, err := tls.LoadX509KeyPair(o.certFile, o.keyFile)
	if err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	return tls.NewListener(listener, &tls.Config{Certificates: []tls.Certificate{certificate}}), nil
}
