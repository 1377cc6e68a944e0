package tui_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/rtakit/rta/internal/host/hosttest"
)

func TestTheTerminalIsRestored(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts the TUI once for each way to end it")
	}
	typing := func(keys string) func(*session) { return func(s *session) { s.Type(keys) } }
	during := func(signal syscall.Signal) func(*session) {
		return func(s *session) {
			s.press(enter, "running")
			if err := s.Cmd.Process.Signal(signal); err != nil {
				s.t.Fatal(err)
			}
		}
	}
	for name, test := range map[string]struct {
		leave func(*session)
		exit  int
	}{
		"ctrl+c":  {typing(ctrlC), 0},
		"q":       {func(s *session) { s.press(esc, "search"); s.Type("?q") }, 0},
		"SIGINT":  {during(syscall.SIGINT), 130},
		"SIGTERM": {during(syscall.SIGTERM), 143},
		"SIGHUP":  {during(syscall.SIGHUP), 1},
		"SIGQUIT": {during(syscall.SIGQUIT), 1},
	} {
		t.Run(name, func(t *testing.T) {
			s := opened(t, pantry(t), "simmer")
			s.shows("enter run")
			if s.Echoes() || !s.emulator.IsAltScreen() {
				t.Fatal("the TUI has not taken the terminal")
			}
			test.leave(s)
			if exit := s.Wait(); exit != test.exit {
				t.Errorf("exit %d, want %d", exit, test.exit)
			}
			s.shows("!simmer")
			if !s.Echoes() || s.emulator.IsAltScreen() || s.emulator.CursorHidden() {
				t.Errorf("echo %t, alternate screen %t, cursor hidden %t", s.Echoes(), s.emulator.IsAltScreen(), s.emulator.CursorHidden())
			}
			if left, _ := os.ReadDir(s.home.Tmp); len(left) > 0 {
				t.Errorf("left in TMPDIR: %v", left)
			}
		})
	}
}

func TestResize(t *testing.T) {
	s := opened(t, pantry(t), "ledger")
	s.shows("› jar000", "←→ pan")
	s.resize(120, 40)
	s.shows("good 梅の里", "jar032", "!←→ pan")
	s.press(strings.Repeat("j", 30), "› jar030")
	s.resize(30, 8)
	s.shows("rta needs 40 columns")
	s.resize(40, 12)
	s.shows("Jar Remark", "› jar030", "q quit")
}

func TestColour(t *testing.T) {
	colour := regexp.MustCompile(`\x1b\[([0-9]+;)*[349][0-8][;m]`)
	for name, test := range map[string]struct {
		env, args []string
		want      bool
	}{
		"by default": {want: true},
		"NO_COLOR":   {env: []string{"NO_COLOR=please"}},
		"--no-color": {args: []string{"--no-color"}},
	} {
		t.Run(name, func(t *testing.T) {
			h := pantry(t)
			h.Env = append(h.Env, test.env...)
			s := opened(t, h, "spoil", test.args...)
			s.shows("error:")
			if got := colour.MatchString(s.Output()); got != test.want {
				t.Errorf("colour: %t", got)
			}
		})
	}
}

func TestWhenItDoesNotOpen(t *testing.T) {
	h := pantry(t)
	if help := h.OK(); !strings.Contains(help, "Usage:") {
		t.Errorf("away from a terminal, rta printed:\n%s", help)
	}
	h.Terminal("--profile", "absent").Expect("core.profile.unknown")
	h.Env = append(h.Env, "TERM=dumb")
	h.Terminal().Expect("Usage:")
}

func TestPluginDevOpensOnThePlugin(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds a plugin")
	}
	t.Parallel()
	h := hosttest.New(t)
	settings, err := exec.Command("go", "env", "GOCACHE", "GOMODCACHE").Output()
	if err != nil {
		t.Fatal(err)
	}
	caches := strings.Split(string(settings), "\n")
	h.Env = append(h.Env, "PATH="+os.Getenv("PATH"), "GOCACHE="+caches[0], "GOMODCACHE="+caches[1], "GOFLAGS=-buildvcs=false")
	// Go's telemetry would write to the home directory from a process that outlives the test.
	if r := h.Wait(h.Program("go", "telemetry", "off")); r.Exit != 0 {
		t.Fatal(r.Stderr)
	}
	source, err := filepath.Abs("../../../examples/hive")
	if err != nil {
		t.Fatal(err)
	}
	start(t, h, "plugin", "dev", "--tui", source).shows("search hive", "› hive.", "!kv.list")
}
