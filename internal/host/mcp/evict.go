package mcp

import (
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

// Past these an idle session is closed, and none is refused: many clients never
// close theirs, and each opens another when told that its own is gone.
const (
	maxSessions = 1000
	maxHeld     = 32 << 20
)

// makeRoom is called with the lock held.
func (s *sessions) makeRoom() {
	if !s.overfull() {
		return
	}
	live := s.forgetClosed()
	for s.overfull() {
		first := s.firstToGo()
		if first == "" {
			return
		}
		s.forget(first)
		go live[first].Close() // it waits for a call whose client has left
	}
}

func (s *sessions) overfull() bool { return len(s.open) > maxSessions || s.held > maxHeld }

// forgetClosed drops the sessions that their clients or their timeout have ended, and returns the others.
func (s *sessions) forgetClosed() map[string]*sdk.ServerSession {
	live := make(map[string]*sdk.ServerSession, len(s.open))
	for session := range s.protocol.Sessions() {
		live[session.ID()] = session
	}
	for id, in := range s.open {
		if live[id] == nil && in.active == 0 {
			s.forget(id)
		}
	}
	return live
}

// firstToGo returns the idle session that holds the most, if memory is what is short, and else the idlest.
func (s *sessions) firstToGo() (first string) {
	before := func(a, b *session) bool { return a.used.Before(b.used) }
	if s.held > maxHeld {
		before = func(a, b *session) bool { return a.last > b.last }
	}
	for id, in := range s.open {
		if in.active == 0 && (first == "" || before(in, s.open[first])) {
			first = id
		}
	}
	return first
}

func (s *sessions) forget(id string) {
	s.held -= s.open[id].last
	delete(s.open, id)
}
