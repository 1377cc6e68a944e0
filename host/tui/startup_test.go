package tui_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rtakit/rta/host/hosttest"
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
	programs := []string{h.RTA, buildWithoutTUI(b, h)}
	var times [2][]time.Duration
	for b.Loop() {
		for i, program := range programs {
			start := time.Now()
			if r := h.Wait(h.Program(program, "pantry", "list")); r.Exit != 0 {
				b.Fatal(r.Stderr)
			}
			times[i] = append(times[i], time.Since(start))
		}
	}
	median := func(d []time.Duration) float64 { slices.Sort(d); return d[len(d)/2].Seconds() * 1000 }
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(times[0]), "with-ms")
	b.ReportMetric(median(times[1]), "without-ms")
	b.ReportMetric(median(times[0])/median(times[1]), "with/without")
}

func buildWithoutTUI(b *testing.B, h *hosttest.Home) string {
	main, err := filepath.Abs("../../cmd/rta/main.go")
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
