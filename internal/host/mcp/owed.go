package mcp

import (
	"context"
	"encoding/json"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

// cancelledID returns the request that a message cancels, if it does.
func cancelledID(message jsonrpc.Message) (jsonrpc.ID, bool) {
	var params sdk.CancelledParams
	request, ok := message.(*jsonrpc.Request)
	if !ok || request.Method != "notifications/cancelled" || request.IsCall() || json.Unmarshal(request.Params, &params) != nil {
		return jsonrpc.ID{}, false
	}
	id, err := jsonrpc.MakeID(params.RequestID)
	return id, err == nil
}

// owed holds the requests of a stream that have not been answered.
type owed struct {
	mu           sync.Mutex
	requests     map[jsonrpc.ID]debt
	count, bytes int
	// paid wakes the stream's reader, which alone waits.
	paid chan struct{}
}

type debt struct {
	size      int
	cancelled bool
}

func newOwed() *owed { return &owed{requests: map[jsonrpc.ID]debt{}, paid: make(chan struct{}, 1)} }

// add reports false for an ID that is in use.
func (o *owed) add(request *jsonrpc.Request) bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	if _, inUse := o.requests[request.ID]; inUse {
		return false
	}
	id, _ := request.ID.Raw().(string)
	d := debt{size: len(request.Params) + len(request.Method) + len(id)}
	o.requests[request.ID], o.count, o.bytes = d, o.count+1, o.bytes+d.size
	return true
}

func (o *owed) cancel(id jsonrpc.ID) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if d, ok := o.requests[id]; ok {
		o.requests[id] = debt{size: d.size, cancelled: true}
	}
}

// take frees the ID, which the client may use again as soon as it has the answer.
func (o *owed) take(id jsonrpc.ID) debt {
	o.mu.Lock()
	defer o.mu.Unlock()
	defer delete(o.requests, id)
	return o.requests[id]
}

// pay counts a request out, once its answer has left memory.
func (o *owed) pay(d debt) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.count, o.bytes = o.count-1, o.bytes-d.size
	select {
	case o.paid <- struct{}{}:
	default:
	}
}

// awaitBelow returns when fewer requests and bytes than that are owed, or ctx ends.
func (o *owed) awaitBelow(ctx context.Context, count, bytes int) {
	for ctx.Err() == nil && !o.below(count, bytes) {
		select {
		case <-o.paid:
		case <-ctx.Done():
		}
	}
}

func (o *owed) below(count, bytes int) bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.count < count && o.bytes < bytes
}
