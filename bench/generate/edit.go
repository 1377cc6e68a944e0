package generate

import (
	"fmt"
	"strings"
	"time"
)

// Edit is a place for a benchmark to change: the first line of a file that holds a marker.
type Edit struct{ File, marker string }

var (
	// Handler is a hint in the first capability's handler, which no other handler reaches.
	Handler = Edit{"family0.go", "Handler revision "}
	// Helper is a message in the connection wrapper that every handler calls.
	Helper = Edit{"connect.go", "Helper revision "}
)

// Apply returns the file with a text that no cache has seen, followed by suffix.
// It adds a line too, since most edits move the code that follows them.
func (e Edit) Apply(src, suffix string) string {
	before, after, found := strings.Cut(src, e.marker)
	if !found {
		panic(e.File + " has lost its marker")
	}
	line := strings.LastIndexByte(before, '\n')
	revision := time.Now().UnixMicro() % 1e9
	return fmt.Sprintf("%s\n%s%s%d%s%s", before[:line], before[line:], e.marker, revision, suffix, strings.TrimLeft(after, "0123456789"))
}
