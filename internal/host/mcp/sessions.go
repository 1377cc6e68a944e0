package mcp

import (
	"context"
	"net/http"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/auth"
	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

const sessionHeader = "Mcp-Session-Id"

// sessions adds to the SDK's HTTP sessions a bound on their memory, and silence after a cancellation.
type sessions struct {
	protocol *sdk.Server

	mu   sync.Mutex
	open map[string]*session
	// held is the sum of the sessions' last.
	held int64
}

type session struct {
	label string
	used  time.Time
	// last is the size of its latest message, which the SDK keeps in memory.
	last int64
	// active counts its HTTP requests in progress.
	active int
	// hangUps ends the HTTP request of each call, and returns once it has ended.
	hangUps map[jsonrpc.ID]func()
}

func newSessions(protocol *sdk.Server) *sessions {
	return &sessions{protocol: protocol, open: map[string]*session{}}
}

// serve takes the message that the request posts, if any.
func (s *sessions) serve(next http.Handler, w http.ResponseWriter, r *http.Request, message jsonrpc.Message) {
	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	ended := make(chan struct{})
	defer close(ended)
	cancelled, leave := s.enter(r, message, func() { cancel(); <-ended })
	defer leave()
	if cancelled != nil {
		cancelled() // before the SDK learns of it, and answers
	}
	next.ServeHTTP(announcing{w, func(id string) { s.add(id, r) }}, r.WithContext(ctx))
}

// announcing tells of a new session before its client can learn of it.
type announcing struct {
	http.ResponseWriter
	opened func(id string)
}

func (w announcing) Unwrap() http.ResponseWriter { return w.ResponseWriter }

func (w announcing) Write(data []byte) (int, error) {
	if id := w.Header().Get(sessionHeader); id != "" {
		w.opened(id)
	}
	return w.ResponseWriter.Write(data)
}

func labelOf(r *http.Request) string { return auth.TokenInfoFromContext(r.Context()).UserID }

// enter notes a request in its session, and returns the hang-up of the call that it cancels, if any.
func (s *sessions) enter(r *http.Request, message jsonrpc.Message, hangUp func()) (cancelled, leave func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	in := s.open[r.Header.Get(sessionHeader)]
	if in == nil || in.label != labelOf(r) {
		return nil, func() {}
	}
	var call jsonrpc.ID
	if request, ok := message.(*jsonrpc.Request); ok && request.IsCall() && in.hangUps[request.ID] == nil {
		call, in.hangUps[request.ID] = request.ID, hangUp
	} else if target, ok := cancelledID(message); ok {
		cancelled = in.hangUps[target]
	}
	if message != nil {
		s.held, in.last = s.held-in.last+r.ContentLength, r.ContentLength
	}
	in.active++
	return cancelled, func() { s.leave(in, call) }
}

func (s *sessions) leave(in *session, call jsonrpc.ID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.makeRoom()
	delete(in.hangUps, call)
	in.active, in.used = in.active-1, time.Now()
}

func (s *sessions) add(id string, r *http.Request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.open[id] == nil {
		s.makeRoom()
		s.open[id] = &session{label: labelOf(r), used: time.Now(), last: r.ContentLength, hangUps: map[jsonrpc.ID]func(){}}
		s.held += r.ContentLength
	}
}
