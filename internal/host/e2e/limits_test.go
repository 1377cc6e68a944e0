package e2e

import (
	"fmt"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/internal/host/hosttest"
)

// frugally runs rta, and requires that it take under 300 MB and ten seconds of processor time.
func frugally(t *testing.T, h *hosttest.Home, stdin string, args ...string) hosttest.Result {
	t.Helper()
	cmd := h.Program("sh", append([]string{"-c", `ulimit -t 10; ulimit -d 1000000; exec rta "$@"`, "sh"}, args...)...)
	cmd.Stdin = strings.NewReader(stdin)
	r := h.Wait(cmd)
	used := cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss
	if runtime.GOOS == "linux" {
		used *= 1024
	}
	if used > 300e6 || r.Exit != 0 && r.Exit != 1 {
		t.Errorf("rta %.80q: exit %d after %d MB\n%.300s", args, r.Exit, used/1e6, r.Stderr)
	}
	return r
}

func numbered(format string, count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

func TestASmallConfigCannotStandForAHugeOne(t *testing.T) {
	h := labHome(t)
	const lab = "plugins:\n  lab:\n"
	long := strings.Repeat("x", 150_000)
	for config, want := range map[string]string{
		lab + strings.Repeat("    text: a\n", 6000):                                                         `config.yaml:4: the key "text" is also on line 3`,
		lab + "    text: &a " + long + "\n    tags: [" + strings.Repeat("*a,", 15000) + "]":                 "4 MiB of text",
		lab + "    ? " + long + "\n    : {" + numbered("%d: a,", 9000) + "}":                                "4 MiB of text",
		lab + "    a: &a {" + numbered("%d: a,", 9000) + "}\n    <<: [" + strings.Repeat("*a,", 9000) + "]": "20000 values",
		lab + "    a: &a {<<: *a}": "16 levels",
	} {
		h.Configure(config)
		expect.Contains(t, frugally(t, h, "", "lab", "echo").Stderr, "core.config.invalid", want)
	}
}

func TestTheConfigsLimitsFromBothSides(t *testing.T) {
	h := labHome(t)
	for _, limit := range []struct {
		config  func(int) string
		most    int
		refusal string
	}{
		{func(n int) string { return strings.Repeat("#", n) }, 256 << 10, "larger than 256 KiB"},
		{func(n int) string { return "plugins: {other: {" + numbered("%d: a,", n-2) + "}}" }, 20000, "20000 values"},
		{func(n int) string { return "plugins: " + strings.Repeat("{a: ", n-1) + "b" + strings.Repeat("}", n-1) }, 16, "16 levels"},
	} {
		h.Configure(limit.config(limit.most))
		equal(t, "within "+limit.refusal, frugally(t, h, "", "lab", "echo").Stderr, "")
		h.Configure(limit.config(limit.most + 1))
		expect.Contains(t, frugally(t, h, "", "lab", "echo").Stderr, limit.refusal)
	}
}

func TestTheStoresLimitsFromBothSides(t *testing.T) {
	if testing.Short() {
		t.Skip("it fills the store")
	}
	h := newHome(t)
	text := func(n int) string { return strings.Repeat("x", n) }
	equal(t, "the longest key", frugally(t, h, "v", "kv", "set", text(512)).Stderr, "")
	expect.Contains(t, frugally(t, h, "v", "kv", "set", text(513)).Stderr, "kv.key")
	expect.Contains(t, frugally(t, h, text(1<<20+1), "kv", "set", "k").Stderr, "kv.value")
	for i := range 31 {
		equal(t, "the longest value", frugally(t, h, text(1<<20), "kv", "set", fmt.Sprint(i)).Stderr, "")
	}
	expect.Contains(t, frugally(t, h, text(1<<20), "kv", "set", "last").Stderr, "kv.full")

	grant := func(record string) string {
		return h.Run("grant", "allow", "net.dns", record, "--agent", "bot").Stderr
	}
	equal(t, "the longest record", grant(text(4096)), "")
	expect.Contains(t, grant(text(4097)), "4096")
}
