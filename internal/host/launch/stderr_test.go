package launch

import (
	"slices"
	"strings"
	"testing"
)

func TestWhatIsKeptOfStderr(t *testing.T) {
	const crash = "panic: boom\n\ngoroutine 7:\nmain.f()\n\tf.go:1\nmain.g()\n"
	for name, c := range map[string]struct{ wrote, ending, want string }{
		"chatter":     {"hello\n[WARN] hm\n" + `{"@level":"info","@message":42}` + "\n{\n", "exit status 1", ""},
		"last errors": {"[ERROR] 1\n[ERROR] 2\nx\n[ERROR] 3\r\n[ERROR] 4\n[ERROR] 5", "exit status 1", "[ERROR] 2|[ERROR] 3|[ERROR] 4|[ERROR] 5"},
		"JSON":        {`{"@level":"error"}` + "\n" + `{"level":"ERROR"}`, "exit status 1", `{"@level":"error"}|{"level":"ERROR"}`},
		"panic":       {crash, "exit status 2", "panic: boom|goroutine 7:|main.f()|\tf.go:1"},
		"both":        {strings.Repeat("[ERROR] e\n", 9) + crash, "exit status 2", "[ERROR] e|[ERROR] e|[ERROR] e|panic: boom"},
		"recovered":   {"panic: caught\n[ERROR] later\nprivate\n", "exit status 1", "[ERROR] later"},
		"long":        {"[ERROR] " + strings.Repeat("é", 1<<17) + "\n[ERROR] \xff", "signal: killed", "[ERROR] " + strings.Repeat("é", 231) + "…|[ERROR] \ufffd"},
	} {
		var kept tail
		w := lineWriter{emit: kept.add}
		for piece := range slices.Chunk([]byte(c.wrote), 7) {
			_, _ = w.Write(piece)
		}
		w.flush()
		if got := strings.Join(kept.lines(c.ending, false), "|"); got != c.want {
			t.Errorf("%s: kept %q, want %q", name, got, c.want)
		}
		if cap(w.pending) > 2*maxLine {
			t.Errorf("%s: held on to %d bytes", name, cap(w.pending))
		}
	}
}
