package tui_test

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"github.com/google/go-cmp/cmp"

	"github.com/rtakit/rta/internal/host/hosttest"
)

func TestMain(m *testing.M) { hosttest.Main(m) }

// What a terminal sends for each key. After esc, wait for the screen to change:
// with a key right behind it, it reads as alt.
const (
	enter, tab, esc, backspace = "\r", "\t", "\x1b", "\x7f"
	up, down, right, left      = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
	home, end, pageDown        = "\x1b[H", "\x1b[F", "\x1b[6~"
	ctrlC, ctrlJ, ctrlR        = "\x03", "\n", "\x12"
	ctrlU, ctrlX               = "\x15", "\x18"
)

func pasted(text string) string { return "\x1b[200~" + text + "\x1b[201~" }

// session is the real rta at a pseudo-terminal, seen through a terminal emulator.
type session struct {
	*hosttest.Terminal
	t        *testing.T
	home     *hosttest.Home
	emulator *vt.Emulator
	fed      int // bytes of output
}

func pantry(t *testing.T) *hosttest.Home {
	t.Helper()
	t.Parallel()
	h := hosttest.New(t)
	h.Install("pantry", "./testdata/pantry")
	return h
}

func start(t *testing.T, h *hosttest.Home, args ...string) *session {
	t.Helper()
	s := &session{Terminal: h.Terminal(args...), t: t, home: h, emulator: vt.NewEmulator(80, 24)}
	go func() { _, _ = io.Copy(io.Discard, s.emulator) }() // its answers to queries
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("the screen:\n%s", s.screen())
		}
		_ = s.emulator.InputPipe().(io.Closer).Close()
	})
	s.shows("search")
	return s
}

// opened starts rta and opens the first capability that the words find.
func opened(t *testing.T, h *hosttest.Home, words string, args ...string) *session {
	t.Helper()
	s := start(t, h, args...)
	s.Type(words + enter)
	return s
}

// screen returns what is on the screen, with each run of spaces as one.
func (s *session) screen() string {
	output := s.Output()
	_, _ = s.emulator.WriteString(output[s.fed:])
	s.fed = len(output)
	return squeeze(s.emulator.String())
}

func squeeze(text string) string {
	var squeezed strings.Builder
	for line := range strings.Lines(text) {
		squeezed.WriteString(strings.Join(strings.Fields(line), " ") + "\n")
	}
	return squeezed.String()
}

// shows waits until the screen holds every text at once, and none that starts with "!".
func (s *session) shows(texts ...string) {
	s.t.Helper()
	hosttest.Eventually(s.t, strings.Join(texts, " | "), func() bool {
		screen := s.screen()
		return !slices.ContainsFunc(texts, func(text string) bool {
			text, absent := strings.CutPrefix(text, "!")
			return strings.Contains(screen, text) == absent
		})
	})
}

func (s *session) press(keys string, thenShows ...string) {
	s.t.Helper()
	s.Type(keys)
	s.shows(thenShows...)
}

func (s *session) neverShowed(texts ...string) {
	s.t.Helper()
	for _, text := range texts {
		if strings.Contains(s.Output(), text) {
			s.t.Errorf("%q reached the terminal", text)
		}
	}
}

func (s *session) resize(width, height int) {
	s.t.Helper()
	s.screen()
	s.emulator.Resize(width, height)
	if err := pty.Setsize(s.PTY, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)}); err != nil {
		s.t.Fatal(err)
	}
}

// calls returns what the pantry's handlers have noted.
func (s *session) calls() []string {
	log, _ := os.ReadFile(filepath.Join(s.home.Work, "calls")) // absent until the first call
	return strings.FieldsFunc(string(log), func(r rune) bool { return r == '\n' })
}

func (s *session) called(want ...string) {
	s.t.Helper()
	if diff := cmp.Diff(append([]string{}, want...), s.calls()); diff != "" {
		s.t.Errorf("the plugin's calls (-want +got):\n%s", diff)
	}
}
