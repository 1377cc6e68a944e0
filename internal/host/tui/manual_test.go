package tui_test

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

// TestManual follows the manual's walk, and looks for every line of the screens that it shows.
func TestManual(t *testing.T) {
	page, err := os.ReadFile("../../../docs/tui.md")
	if err != nil {
		t.Fatal(err)
	}
	screens := regexp.MustCompile("(?s)```text\n(.*?)```").FindAllSubmatch(page, -1)
	keys := []string{"memory", tab + ctrlX}
	if len(screens) != len(keys) {
		t.Fatalf("the manual shows %d screens", len(screens))
	}
	s := start(t, pantry(t))
	for i, screen := range screens {
		s.press(keys[i], strings.Split(squeeze(string(screen[1])), "\n")...)
	}
	s.press(enter, "sort=mem limit=5", "PID Name")
}
