package output

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestLineHashesAreGitHubs(t *testing.T) {
	four := []string{"271789c17abda88f:1", "54703d4cd895b18:1", "180aee12dab6264:1", "a23a3dc5e078b07b:1"}
	for text, want := range map[string][]string{
		"":                           {"c129715d7a2bc9a3:1"},
		" a\nb\n  \t\tc\n d":         four,
		"a\r\n\tb\r\n  \t\tc\r\n  d": four,
	} {
		if diff := cmp.Diff(want, lineHashes(text)); diff != "" {
			t.Errorf("%q (-want +got):\n%s", text, diff)
		}
	}
	if alike := lineHashes(strings.Repeat("same\n", 30)); alike[1] != strings.TrimSuffix(alike[0], "1")+"2" {
		t.Errorf("equal lines have the hashes %q", alike[:2])
	}
}
