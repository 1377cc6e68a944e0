package wire

import (
	"context"
	"fmt"
	"strings"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/wrapperspb"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// Client is the host's end. An error that it returns is about the exchange; a
// handler's own failure comes as a view.
type Client struct{ Conn grpc.ClientConnInterface }

// unreadWindow is how much of a result arrives before its turn. Reading a message widens the window to fit it.
const unreadWindow = 64 << 10

// DialOptions returns what the host's connection is made with. Both ends fix their
// flow-control windows: to size them as it goes, gRPC would add a ping to every call.
func DialOptions() []grpc.DialOption {
	return []grpc.DialOption{grpc.WithStaticStreamWindowSize(unreadWindow), grpc.WithStaticConnWindowSize(MaxMessage)}
}

// Describe returns the encoded declaration.
func (c Client) Describe(ctx context.Context) ([]byte, error) {
	return c.exchange(ctx, "Describe", nil)
}

// Call runs a capability. The view is nil when the handler returned none.
// When ctx ends, so does the handler's, and Call waits up to [Grace] for its answer.
func (c Client) Call(ctx context.Context, id string, req plugin.Request) (view.View, error) {
	message, err := encodeRequest(id, req)
	if err != nil {
		return nil, err
	}
	if len(message) > MaxMessage {
		return view.Errorf("core.input.toolarge", "the inputs of %s take more than %d MiB", id, MaxMessage>>20), nil
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	ctx, release := c.outlasting(ctx)
	defer release()
	switch reply, err := c.stream(ctx, message, req.ProgressQueue()); {
	case status.Code(err) == codes.ResourceExhausted:
		return tooLarge(id), nil
	case err != nil || len(reply) == 0:
		return nil, err
	default:
		v, err := view.Unmarshal(reply)
		return withOwnCode(v), err
	}
}

// withOwnCode keeps a handler's failure from passing for the host's, whose codes
// set the exit status and tell an agent to ask for a grant.
func withOwnCode(v view.View) view.View {
	failure, failed := v.(*view.Error)
	if failed && (failure.Code == "" || strings.HasPrefix(failure.Code, "core.") && failure.Code != view.CodeTooDeep) {
		failure.Code = view.CodeFailed
	}
	return v
}

func (c Client) exchange(ctx context.Context, method string, message []byte) ([]byte, error) {
	var reply wrapperspb.BytesValue
	err := c.Conn.Invoke(ctx, fmt.Sprintf("/%s/%s", serviceName, method), wrapperspb.Bytes(message), &reply, grpc.MaxCallRecvMsgSize(maxFrame))
	return reply.Value, err
}

func tooLarge(id string) *view.Error {
	return view.Errorf("core.result.toolarge", "%s did run, but its result is larger than %d MiB", id, MaxMessage>>20).
		WithHint("ask for less; whatever the call changed stays changed")
}
