package launch

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/rtakit/rta/internal/sdk/secrets"
)

const (
	keptLines = 4
	keptRunes = 240
	// maxLine is how much of a line is looked at. It has room for a JSON log entry.
	maxLine = 64 << 10
	// keptSecrets is how many secrets of earlier calls are looked for in a line.
	keptSecrets = 64
)

// tail keeps what little of a plugin's standard error may explain a failure.
type tail struct {
	mu     sync.Mutex
	last   []string // whatever they say
	errors []string // the last at error level
	panic  []string // the first of the latest panic

	secrets []string
	masker  *strings.Replacer // nil until a line needs it
	log     func(line string)
}

// hide masks a call's secrets in the lines to come. The call's own error cannot:
// by then a line has been cut, and it may be shown to another call's caller.
func (t *tail) hide(sent []string) {
	sent = slices.DeleteFunc(sent, func(secret string) bool { return len(secret) > maxLine })
	t.mu.Lock()
	defer t.mu.Unlock()
	unknown := func(secret string) bool { return !slices.Contains(t.secrets, secret) }
	if slices.ContainsFunc(sent, unknown) {
		t.secrets, t.masker = slices.Concat(keepLast(t.secrets, keptSecrets), sent), nil
	}
}

func (t *tail) masked(line []byte) []byte {
	if t.masker == nil {
		t.masker = secrets.Masker(t.secrets)
	}
	return []byte(t.masker.Replace(string(line)))
}

func (t *tail) add(line []byte) {
	if line = bytes.TrimRight(line, " \t\r"); len(line) == 0 {
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	whole := t.masked(line)
	if t.log != nil {
		t.log(string(whole))
	}
	text := clip(whole)
	t.last = keepLast(append(t.last, text), keptLines)
	switch {
	case atErrorLevel(line):
		t.errors = keepLast(append(t.errors, text), keptLines)
	case bytes.HasPrefix(line, []byte("panic: ")) || bytes.HasPrefix(line, []byte("fatal error: ")):
		t.panic = []string{text}
	case len(t.panic) > 0 && len(t.panic) < keptLines:
		t.panic = append(t.panic, text)
	}
}

// lines returns what to show for a process that ended that way. With all, lines
// count whatever their level.
func (t *tail) lines(ending string, all bool) []string {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case len(t.panic) > 0 && ending == "exit status 2": // how Go ends a panic that nobody recovered
		return slices.Concat(keepLast(t.errors, keptLines-1), t.panic)[:min(keptLines, len(t.errors)+len(t.panic))]
	case all:
		return slices.Clone(t.last)
	}
	return slices.Clone(t.errors)
}

// atErrorLevel recognises "[ERROR] ..." and the JSON of hclog, slog and zap.
func atErrorLevel(line []byte) bool {
	if line[0] != '{' {
		return bytes.HasPrefix(line, []byte("[ERROR]"))
	}
	var entry struct {
		HCLevel string `json:"@level"`
		Level   string `json:"level"`
	}
	err := json.Unmarshal(line, &entry)
	return err == nil && strings.EqualFold(cmp.Or(entry.HCLevel, entry.Level), "error")
}

func clip(line []byte) string {
	text := fmt.Sprintf("%.*s", keptRunes, line)
	if len(text) < len(line) {
		text = fmt.Sprintf("%.*s…", keptRunes-1, text)
	}
	return strings.ToValidUTF8(text, "\ufffd")
}

func keepLast(lines []string, n int) []string { return lines[max(0, len(lines)-n):] }

// lineWriter hands on each line written to it, cut to maxLine.
type lineWriter struct {
	emit    func(line []byte)
	pending []byte
}

func (w *lineWriter) Write(p []byte) (int, error) {
	for piece := range bytes.Lines(p) {
		text, complete := bytes.CutSuffix(piece, []byte("\n"))
		w.pending = append(w.pending, text[:min(len(text), maxLine-len(w.pending))]...)
		if complete {
			w.flush()
		}
	}
	return len(p), nil
}

func (w *lineWriter) flush() {
	w.emit(w.pending)
	w.pending = w.pending[:0]
}
