package wire

import (
	"context"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
)

// Cancelling a gRPC call drops its answer, in which a handler says what it left
// half done. So the host numbers each call, and asks for its end in another.
const (
	callHeader = "rta-call"
	// Grace is how long a cancelled handler gets to answer.
	Grace = 2 * time.Second
	// cancelRetry paces a cancellation that has overtaken its call.
	cancelRetry = 10 * time.Millisecond
)

var lastCall atomic.Uint64

// outlasting returns the context for one call, which ends up to Grace after ctx does.
func (c Client) outlasting(ctx context.Context) (_ context.Context, release func()) {
	number := strconv.FormatUint(lastCall.Add(1), 10)
	call, abandon := context.WithCancel(context.WithoutCancel(ctx))
	stop := context.AfterFunc(ctx, func() {
		defer abandon()
		c.cancel(call, number)
	})
	return metadata.AppendToOutgoingContext(call, callHeader, number), func() { stop(); abandon() }
}

// cancel returns once the call has ended, or there is no use in waiting for it.
func (c Client) cancel(call context.Context, number string) {
	call, release := context.WithTimeout(call, Grace)
	defer release()
	_, err := c.exchange(call, "Cancel", []byte(number))
	for status.Code(err) == codes.NotFound {
		time.Sleep(cancelRetry)
		_, err = c.exchange(call, "Cancel", []byte(number))
	}
	if err == nil {
		<-call.Done()
	}
}

// inProgress holds the context.CancelFunc of each call, by number.
type inProgress struct{ calls sync.Map }

// track returns the context for a handler, which cancel can end.
func (p *inProgress) track(ctx context.Context) (_ context.Context, release func()) {
	numbers := metadata.ValueFromIncomingContext(ctx, callHeader)
	if len(numbers) == 0 {
		return ctx, func() {}
	}
	ctx, cancel := context.WithCancel(ctx)
	p.calls.Store(numbers[0], cancel)
	return ctx, func() { p.calls.Delete(numbers[0]); cancel() }
}

func (p *inProgress) cancel(_ context.Context, number []byte) ([]byte, error) {
	cancel, ok := p.calls.Load(string(number))
	if !ok {
		return nil, status.Error(codes.NotFound, "no such call is in progress")
	}
	cancel.(context.CancelFunc)()
	return nil, nil
}
