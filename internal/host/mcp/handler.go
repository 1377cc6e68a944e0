package mcp

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"golang.org/x/sync/semaphore"
)

const versionHeader = "Mcp-Protocol-Version"

// endpoint serves both kinds of client. One of the SDK's handlers cannot: the
// newer protocol forbids sessions, and the older needs one to cancel a call.
type endpoint struct {
	older, newer http.Handler
	sessions     *sessions
	bodies       *semaphore.Weighted
	stall        time.Duration
}

func handler(protocol *sdk.Server, tokenFile string, limits httpLimits) http.Handler {
	server := func(*http.Request) *sdk.Server { return protocol }
	return sameOrigin(authenticated(tokenFile, &endpoint{
		older:    sdk.NewStreamableHTTPHandler(server, &sdk.StreamableHTTPOptions{SessionTimeout: limits.idleSession}),
		newer:    sdk.NewStreamableHTTPHandler(server, &sdk.StreamableHTTPOptions{Stateless: true, PropagateRequestCancellation: true}),
		sessions: newSessions(protocol),
		bodies:   semaphore.NewWeighted(maxOwedBytes),
		stall:    limits.stall,
	}))
}

func (e *endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w = impatient{w, e.stall}
	var message jsonrpc.Message
	if r.Method == http.MethodPost {
		size := r.ContentLength
		if size < 0 || size > maxRequest {
			size = maxRequest
		}
		if e.bodies.Acquire(r.Context(), size) != nil {
			return
		}
		message = e.readPost(w, r)
		e.bodies.Release(size - r.ContentLength)
		defer e.bodies.Release(r.ContentLength)
		if message == nil {
			return
		}
	}
	if r.Header.Get(versionHeader) == batched {
		r.Header.Del(versionHeader) // some clients send it whatever was agreed, and it is what no header means
	}
	if r.Header.Get(versionHeader) >= sessionless {
		e.newer.ServeHTTP(w, r)
	} else {
		e.sessions.serve(e.older, w, r, message)
	}
}

// readPost holds a message to what the stdio transport holds a line to, and answers one that
// will not do.
func (e *endpoint) readPost(w http.ResponseWriter, r *http.Request) jsonrpc.Message {
	body, err := e.readBody(w, r)
	if err != nil {
		w.Header().Set("Connection", "close")
		if errors.As(err, new(*http.MaxBytesError)) {
			http.Error(w, tooLarge, http.StatusRequestEntityTooLarge)
		} else {
			http.Error(w, "the request did not arrive whole", http.StatusRequestTimeout)
		}
		return nil
	}
	message, rejected := decode(body)
	if stated := statedVersion(message); stated != "" && stated != r.Header.Get(versionHeader) {
		rejected = reject(body, sdk.CodeHeaderMismatch, "the "+versionHeader+" header does not match the version in the request's _meta")
	}
	if rejected == nil {
		return message
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(http.StatusBadRequest)
	_, _ = w.Write(rejected.encode())
	return nil
}

// readBody leaves the body to be read again, with its true length. The time that it waited for room is not held against the client.
func (e *endpoint) readBody(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	control := http.NewResponseController(w)
	_ = control.SetReadDeadline(time.Now().Add(e.stall)) // net/http's own writers all can
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxRequest))
	if err == nil {
		_ = control.SetReadDeadline(time.Time{})
	}
	r.Body, r.ContentLength = io.NopCloser(bytes.NewReader(body)), int64(len(body))
	return body, err
}

// impatient gives up on a client that has stopped reading, whose answer holds a turn that others need.
type impatient struct {
	http.ResponseWriter
	stall time.Duration
}

func (w impatient) Unwrap() http.ResponseWriter { return w.ResponseWriter }

func (w impatient) Write(data []byte) (int, error) {
	_ = http.NewResponseController(w.ResponseWriter).SetWriteDeadline(time.Now().Add(w.stall))
	return w.ResponseWriter.Write(data)
}

// FlushError lifts the deadline again, since a stream may be quiet for as long as a call takes.
func (w impatient) FlushError() error {
	control := http.NewResponseController(w.ResponseWriter)
	return errors.Join(control.Flush(), control.SetWriteDeadline(time.Time{}))
}
