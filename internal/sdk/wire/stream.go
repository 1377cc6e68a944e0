package wire

import (
	"context"
	"encoding/json"
	"fmt"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"
	"google.golang.org/protobuf/types/known/wrapperspb"

	"github.com/rtakit/rta/internal/sdk/invoke"
	"github.com/rtakit/rta/sdk/plugin"
)

const (
	// progressHeader asks for a call's progress. A plugin that repeats it in its answer
	// sends a message for each report, then an empty one, and then the result.
	progressHeader = "rta-progress"
	// maxReport is the most bytes of a report's text. A longer one is left out, since cut it could not be masked.
	maxReport = 16 << 10
)

type (
	turnKey     struct{}
	progressKey struct{}
)

// WithTurn has a call wait for turn when its result is ready. Until then the result stays in the plugin's memory.
func WithTurn(ctx context.Context, turn func(context.Context) error) context.Context {
	return context.WithValue(ctx, turnKey{}, turn)
}

// stream makes a call, and posts its progress to the queue if there is one.
func (c Client) stream(ctx context.Context, message []byte, progress plugin.ProgressQueue) ([]byte, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	if progress != nil {
		ctx = metadata.AppendToOutgoingContext(ctx, progressHeader, "1")
	}
	s, err := c.Conn.NewStream(ctx, &grpc.StreamDesc{ServerStreams: true}, "/"+serviceName+"/Call", grpc.MaxCallRecvMsgSize(maxFrame))
	if err != nil {
		return nil, err
	}
	_ = s.SendMsg(wrapperspb.Bytes(message)) // receiving tells why it failed
	if header, _ := s.Header(); len(header[progressHeader]) > 0 {
		if err := relay(s, progress); err != nil {
			return nil, err
		}
	}
	return lastMessage(ctx, s)
}

func relay(s grpc.ClientStream, progress plugin.ProgressQueue) error {
	for {
		var message wrapperspb.BytesValue
		if err := s.RecvMsg(&message); err != nil || len(message.Value) == 0 {
			return err
		}
		var report plugin.Progress
		if err := json.Unmarshal(message.Value, &report); err != nil {
			return fmt.Errorf("reading its progress: %w", err)
		}
		progress.Post(clipped(report))
	}
}

func clipped(report plugin.Progress) plugin.Progress {
	if len(report.Message) > maxReport {
		report.Message = ""
	}
	return report
}

func lastMessage(ctx context.Context, s grpc.ClientStream) ([]byte, error) {
	if turn, ok := ctx.Value(turnKey{}).(func(context.Context) error); ok {
		if err := turn(ctx); err != nil {
			return nil, err
		}
	}
	var reply wrapperspb.BytesValue
	err := s.RecvMsg(&reply)
	return reply.Value, err
}

// withProgress serves a method as a stream, in which its reply comes last.
func withProgress(method grpc.MethodDesc) grpc.StreamDesc {
	handler := func(server any, s grpc.ServerStream) error {
		ctx, finish := sendProgress(s)
		reply, err := method.Handler(server, ctx, s.RecvMsg, nil)
		if finish(); err != nil {
			return err
		}
		return s.SendMsg(reply)
	}
	return grpc.StreamDesc{StreamName: method.MethodName, ServerStreams: true, Handler: handler}
}

// sendProgress leaves a failure to send to be found by the reply.
func sendProgress(s grpc.ServerStream) (_ context.Context, finish func()) {
	if len(metadata.ValueFromIncomingContext(s.Context(), progressHeader)) == 0 {
		return s.Context(), func() {}
	}
	_ = s.SetHeader(metadata.Pairs(progressHeader, "1"))
	queue, stop := invoke.Listen(func(report plugin.Progress) {
		data, _ := json.Marshal(clipped(report)) // numbers and text
		_ = s.SendMsg(wrapperspb.Bytes(data))
	})
	return context.WithValue(s.Context(), progressKey{}, queue), func() {
		stop()
		_ = s.SendMsg(wrapperspb.Bytes(nil))
	}
}

func progressOf(ctx context.Context) plugin.ProgressQueue {
	queue, _ := ctx.Value(progressKey{}).(plugin.ProgressQueue)
	return queue
}
