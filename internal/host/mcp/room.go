package mcp

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/rtakit/rta/sdk/view"
)

// CodeBusy is the code of a call that came while too many others were running.
const CodeBusy = "core.busy"

const (
	maxRequest = 4 << 20
	tooLarge   = "the request is larger than 4 MiB"

	maxCalls     = 256
	maxArguments = 12 << 20 // of all running calls

	// A transport takes in a little more than the server runs, so that a client
	// at the limit is still told so, and can still cancel.
	maxOwed      = maxCalls + 64
	maxOwedBytes = maxArguments + 2*maxRequest

	// A result is in memory several times over before it is written. So only a
	// few are made at once, and a large one keeps its turn until it has gone out.
	builtinTurns = 4
	pluginTurns  = 2
	smallResult  = 32 << 10
)

// room bounds the memory that a server's calls take together.
type room struct {
	calls, arguments  atomic.Int64
	builtins, plugins chan struct{}
}

func newRoom() *room {
	return &room{builtins: make(chan struct{}, builtinTurns), plugins: make(chan struct{}, pluginTurns)}
}

// enter counts a call with arguments of that size in, until leave.
func (r *room) enter(size int) (leave func(), _ *view.Error) {
	const hint = "try again when some have ended"
	leave = func() {
		r.calls.Add(-1)
		r.arguments.Add(-int64(size))
	}
	switch calls, arguments := r.calls.Add(1), r.arguments.Add(int64(size)); {
	case calls > maxCalls:
		return leave, view.Refusef(CodeBusy, "%d calls are running already", maxCalls).WithHint(hint)
	case arguments > maxArguments:
		return leave, view.Refusef(CodeBusy, "the running calls would have more than %d MiB of arguments", maxArguments>>20).WithHint(hint)
	}
	return leave, nil
}

// turn is one request's right to bring its result into memory.
type turn struct {
	room *room
	// end gives the turn up. It is nil until take has got one.
	end func()
}

func (t *turn) take(ctx context.Context, builtin bool) error {
	turns := t.room.plugins
	if builtin {
		turns = t.room.builtins
	}
	select {
	case turns <- struct{}{}:
		t.end = sync.OnceFunc(func() { <-turns })
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// finish takes the request's own context, which the SDK ends once the answer is written.
func (t *turn) finish(request context.Context, large bool) {
	switch {
	case t.end == nil:
	case large:
		context.AfterFunc(request, t.end)
	default:
		t.end()
	}
}
