package tui_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rtakit/rta/internal/host/hosttest"
	"github.com/rtakit/rta/internal/turns"
)

// The clipboard package, which Bubbles' text inputs import, searches PATH in its initialiser.
func TestTheCommandLineDoesNotPayForAClipboard(t *testing.T) {
	h := pantry(t)
	h.Env = append(h.Env, "GODEBUG=inittrace=1")
	if trace := h.Run("--version").Stderr; !strings.Contains(trace, "lipgloss") || strings.Contains(trace, "clipboard") {
		t.Errorf("the initialisers:\n%s", trace)
	}
}

// BenchmarkLinkingTheTUI compares a whole command-line call with the same call by
// an rta that is built without the TUI. The goal is 1.
func BenchmarkLinkingTheTUI(b *testing.B) {
	h := hosttest.New(b)
	h.Install("pantry", "./testdata/pantry")
	calling := func(program string) turns.Contender {
		return turns.Command(b, func() *exec.Cmd { return h.Program(program, "pantry", "list") })
	}
	turns.Race(b, map[string]turns.Contender{"with": calling(h.RTA), "without": calling(buildWithoutTUI(b, h))}).Report("with", "with/without")
}

func buildWithoutTUI(b *testing.B, h *hosttest.Home) string {
	main, err := filepath.Abs("../../../cmd/rta/main.go")
	if err != nil {
		b.Fatal(err)
	}
	source, err := os.ReadFile(main)
	if err != nil {
		b.Fatal(err)
	}
	trimmed := h.WriteFile("main.go", regexp.MustCompile(`.*\btui\b.*`).ReplaceAllString(string(source), ""))
	overlay, _ := json.Marshal(map[string]any{"Replace": map[string]string{main: trimmed}})
	binary := filepath.Join(h.Dir, "rta")
	build := exec.Command("go", "build", "-ldflags=-w", "-overlay", h.WriteFile("overlay.json", string(overlay)), "-o", binary, filepath.Dir(main))
	if out, err := build.CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	return binary
}
