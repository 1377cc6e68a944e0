package hosttest

import (
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"
)

// Terminal is a command running at an 80 by 24 pseudo-terminal.
type Terminal struct {
	Cmd *exec.Cmd
	PTY *os.File

	t       testing.TB
	screen  transcript
	drained chan struct{}
}

// Terminal starts rta at a pseudo-terminal.
func (h *Home) Terminal(args ...string) *Terminal {
	h.t.Helper()
	return h.TerminalFor(h.Command(args...))
}

// TerminalFor is Terminal for any other command.
func (h *Home) TerminalFor(cmd *exec.Cmd) *Terminal {
	h.t.Helper()
	term := &Terminal{Cmd: cmd, t: h.t, drained: make(chan struct{})}
	var err error
	term.PTY, err = pty.StartWithSize(term.Cmd, &pty.Winsize{Cols: 80, Rows: 24})
	check(h.t, err)
	h.t.Cleanup(func() {
		_ = term.Cmd.Wait()
		_ = term.PTY.Close()
		if h.t.Failed() {
			h.t.Logf("the terminal showed:\n%s", term.Output())
		}
	})
	go func() {
		defer close(term.drained)
		_, _ = io.Copy(&term.screen, term.PTY) // ends in EIO when the command exits
	}()
	return term
}

// Output returns everything written to the terminal so far.
func (term *Terminal) Output() string { return term.screen.String() }

// Expect waits until the output holds text.
func (term *Terminal) Expect(text string) {
	term.t.Helper()
	Eventually(term.t, text, func() bool { return strings.Contains(term.Output(), text) })
}

// Type sends keys.
func (term *Terminal) Type(keys string) {
	term.t.Helper()
	_, err := term.PTY.WriteString(keys)
	check(term.t, err)
}

// Echoes reports whether the terminal shows what is typed.
func (term *Terminal) Echoes() bool {
	term.t.Helper()
	state, err := unix.IoctlGetTermios(int(term.PTY.Fd()), getTermios)
	check(term.t, err)
	return state.Lflag&unix.ECHO != 0
}

// Wait returns the exit status, once all output is in.
func (term *Terminal) Wait() int {
	_ = term.Cmd.Wait()
	<-term.drained
	return term.Cmd.ProcessState.ExitCode()
}

type transcript struct {
	mu   sync.Mutex
	text strings.Builder
}

func (s *transcript) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.text.Write(p)
}

func (s *transcript) String() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.text.String()
}
