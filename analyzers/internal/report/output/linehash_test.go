package output

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// The wanted values are what GitHub's upload action gives for these texts.
func TestLineHashesAreGitHubs(t *testing.T) {
	three := []string{"e7292a671382076f:1", "e34511a87b2b3db1:1", "e0db6753ce1f582b:1"}
	long := strings.Repeat("a", 99)
	for text, want := range map[string][]string{
		"":                               {"c129715d7a2bc9a3:1"},
		"package hive\n\nvar  bees = 3":  three,
		"package hive\r\n\r\tvar bees=3": three,
		"\ufeff// é 🐝\r \nx":             {"fcc688914c8cb4a7:1", "a88801a1799b48b5:1", "638816509450efbf:1"},
		// Only a line's first hundred characters count.
		long + "b\n" + long + "ab\n" + long + "ac": {"871f6af4d0d4dd7d:1", "871f6af4d0d4dd7c:1", "871f6af4d0d4dd7c:2"},
	} {
		if diff := cmp.Diff(want, lineHashes(text)); diff != "" {
			t.Errorf("%q (-want +got):\n%s", text, diff)
		}
	}
}
