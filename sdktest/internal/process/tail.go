package process

import (
	"strings"

	"github.com/rtakit/rta/internal/sdk/render"
)

const tailBytes = 8 << 10

// tail keeps the end of what a process printed.
type tail struct{ kept []byte }

func (t *tail) Write(p []byte) (int, error) {
	t.kept = append(t.kept, p...)
	t.kept = t.kept[max(0, len(t.kept)-tailBytes):]
	return len(p), nil
}

// String returns the output as the end of a message. Each line is marked, or
// the go command would read the copy's verdicts as the test's own.
func (t *tail) String() string {
	var out strings.Builder
	for line := range strings.Lines(render.Inert(string(t.kept))) {
		if !strings.HasPrefix(line, "=== ") {
			out.WriteString("\n| " + strings.TrimSuffix(line, "\n"))
		}
	}
	return out.String()
}
