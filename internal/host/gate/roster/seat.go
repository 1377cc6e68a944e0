package roster

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/rtakit/rta/internal/host/store"
)

// Seat is a running server's hold on its entry.
type Seat struct {
	file *os.File
	info fs.FileInfo
}

// SignIn enters a server of the agent, on this process's data directory.
func (r *Roster) SignIn(agent string) (*Seat, error) {
	name := sha256.Sum256([]byte(strings.ToLower(agent) + "/" + r.own))
	s := Server{Agent: agent, Data: r.own, path: filepath.Join(r.dir(), fmt.Sprintf("%x%s", name[:8], ending))}
	unlock, err := store.Lock(filepath.Join(r.dir(), "sign-in"))
	if err != nil {
		return nil, err
	}
	defer unlock()
	r.sweep()
	if err := s.write(); err != nil {
		return nil, err
	}
	return s.take()
}

// write leaves a sound entry as it is, since other servers may be holding it.
func (s Server) write() error {
	if _, err := store.Read[Server](s.path, version); err == nil {
		return nil
	}
	data, err := store.Encode(version, s)
	if err != nil {
		return err
	}
	return store.Replace(s.path, data)
}

func (s Server) take() (_ *Seat, err error) {
	seat := new(Seat)
	if seat.file, err = os.Open(s.path); err != nil {
		return nil, err
	}
	seat.info, err = seat.file.Stat()
	if err := errors.Join(err, syscall.Flock(int(seat.file.Fd()), syscall.LOCK_SH)); err != nil {
		return nil, errors.Join(err, seat.file.Close())
	}
	return seat, nil
}

// sweep forgets the servers whose data directory is gone.
func (r *Roster) sweep() {
	servers, _ := r.Servers("")
	for _, s := range servers {
		if _, err := os.Stat(s.Data); errors.Is(err, fs.ErrNotExist) && !s.Running() {
			_ = os.Remove(s.path) // the next server tries again
		}
	}
}

// Held reports whether the entry still stands. Without it a revocation would
// miss the server, which must therefore refuse its calls.
func (s *Seat) Held() bool {
	now, err := os.Stat(s.file.Name())
	return err == nil && os.SameFile(now, s.info)
}

// Leave marks the server as ended.
func (s *Seat) Leave() { _ = s.file.Close() }

// CutOff is for when a lock or a revocation cannot be stored in a data directory.
// It takes the seats of the agent's servers that run there, which needs no room on
// the disk, and returns what to tell the operator of each, if there is one.
func (r *Roster) CutOff(agent, data string, cause error) (said error) {
	if errors.Is(cause, store.ErrUnreadable) { // such a store honours nothing as it is
		return nil
	}
	servers, _ := r.Servers(agent)
	for _, s := range servers {
		if !s.Uses(data) || !s.Running() {
			continue
		}
		outcome := "now refuses every call, until it is restarted"
		if os.Remove(s.path) != nil {
			outcome = "was not reached: stop it"
		}
		said = errors.Join(said, fmt.Errorf("the server of %s on %s %s", s.Agent, s.Data, outcome))
	}
	return said
}
