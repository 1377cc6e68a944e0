package wire

import (
	"context"
	"fmt"
	"os"
	"strconv"
	"sync"

	"github.com/hashicorp/go-hclog"
	goplugin "github.com/hashicorp/go-plugin"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/wrapperspb"
)

// Service answers the protocol's methods, in encoded form.
type Service interface {
	Describe(ctx context.Context) ([]byte, error)
	Call(ctx context.Context, request []byte) ([]byte, error)
}

// Launched reports whether rta started this process.
func Launched() bool {
	h := Handshake()
	return os.Getenv(h.MagicCookieKey) == h.MagicCookieValue
}

// ServeService serves s to the host that launched this process, until that host
// asks it to stop and the calls in progress have returned.
func ServeService(s Service) error {
	host, err := strconv.Atoi(os.Getenv(HostPIDVariable))
	if err != nil {
		return fmt.Errorf("reading %s: %w", HostPIDVariable, err)
	}
	server, door := &server{service: s}, hostOnly(host, keepOutput())
	goplugin.Serve(&goplugin.ServeConfig{
		HandshakeConfig: Handshake(),
		Plugins:         goplugin.PluginSet{serviceName: server},
		Logger:          hclog.New(&hclog.LoggerOptions{Level: hclog.Error, DisableTime: true}),
		GRPCServer: func(options []grpc.ServerOption) *grpc.Server {
			// Where a host has set up mutual TLS, the later option puts that in the door's place.
			return grpc.NewServer(append([]grpc.ServerOption{
				grpc.Creds(door), grpc.MaxRecvMsgSize(maxFrame), grpc.StaticStreamWindowSize(MaxMessage), grpc.StaticConnWindowSize(MaxMessage),
			}, options...)...)
		},
	})
	server.calls.Lock() // cancelled handlers get to clean up
	return nil
}

// keepOutput returns a function that undoes go-plugin's diversion of os.Stdout
// and os.Stderr over the connection, where a dying process's last words are lost.
func keepOutput() (restore func()) {
	stdout, stderr := os.Stdout, os.Stderr
	return sync.OnceFunc(func() { os.Stdout, os.Stderr = stdout, stderr })
}

type server struct {
	goplugin.NetRPCUnsupportedPlugin
	service Service
	calls   sync.RWMutex // read-locked by each call in progress
	running inProgress
}

func (s *server) GRPCServer(_ *goplugin.GRPCBroker, g *grpc.Server) error {
	describe := func(ctx context.Context, _ []byte) ([]byte, error) { return s.service.Describe(ctx) }
	g.RegisterService(&grpc.ServiceDesc{
		ServiceName: serviceName,
		Methods:     []grpc.MethodDesc{s.method("Describe", describe), s.method("Cancel", s.running.cancel)},
		Streams:     []grpc.StreamDesc{withProgress(s.method("Call", s.service.Call))},
	}, nil)
	return nil
}

func (*server) GRPCClient(_ context.Context, _ *goplugin.GRPCBroker, conn *grpc.ClientConn) (any, error) {
	return Client{conn}, nil
}

func (s *server) method(name string, answer func(context.Context, []byte) ([]byte, error)) grpc.MethodDesc {
	handler := func(_ any, ctx context.Context, read func(any) error, _ grpc.UnaryServerInterceptor) (any, error) {
		s.calls.RLock()
		defer s.calls.RUnlock()
		var message wrapperspb.BytesValue
		if err := read(&message); err != nil {
			return nil, err
		}
		ctx, release := s.running.track(ctx)
		defer release()
		reply, err := answer(ctx, message.Value)
		return wrapperspb.Bytes(reply), err
	}
	return grpc.MethodDesc{MethodName: name, Handler: handler}
}
