package confine

import (
	"strings"
	"testing"
)

func TestShortfallsNameWhatAnOldKernelCannotDo(t *testing.T) {
	for abi, want := range map[int][2]bool{1: {true, true}, 2: {true, false}, 3: {false, false}} {
		text := strings.Join(landlockShortfalls(abi), "\n")
		if got := [2]bool{strings.Contains(text, "truncate"), strings.Contains(text, "cannot move")}; got != want {
			t.Errorf("ABI %d: %s", abi, text)
		}
	}
}
