package suitetest

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/internal/samples"
)

// maxAllocated bounds all that a check allocates, and so its peak.
const maxAllocated = 500 << 20

func TestRunawayDeclarationsGiveANote(t *testing.T) {
	for name, code := range map[string]string{
		"endless loop":      `func text() string { for i := 0; ; i++ {} }`,
		"endless goto":      `func text() string { again: goto again }`,
		"endless recursion": `func text() string { return "a" + text() }`,
		"endless iterator":  `func text() (s string) { for v := range func(yield func(string) bool) { for yield("a") {} } { s = v }; return }`,
		"endless init":      `func init() { for {} }; func text() string { return "a" }`,
		"doubled string":    `func text() string { s := "a"; for range 60 { s += s }; return s }`,
		"repeated string":   `func text() string { return strings.Repeat("a", 1<<40) }`,
		"padded string":     `func text() (s string) { for range 9999 { s += fmt.Sprintf("%999999d", 1) }; return }`,
		"replaced string":   `func text() string { s := strings.Repeat("a", 60000); return strings.ReplaceAll(s, "a", s) }`,
		"doubled list":      `func text() string { l := []string{"a"}; for range 60 { l = append(l, l...) }; return strings.Join(l, "") }`,
		"huge list":         `func text() string { l := make([]plugin.Capability, 1<<32); return l[len(os.Args)].ID }`,
		"huge array":        `var a [1 << 15][1 << 12]string; func text() string { b := a; return b[len(os.Args)][1] }`,
		"growing map":       `func text() string { m := map[int]int{}; for { m[len(m)] = 1 } }`,
		"cyclic value":      `func text() string { l := []any{nil}; l[0] = l; return fmt.Sprint(l) }`,
		"blocked":           `func text() string { return <-make(chan string) }`,
		"panic":             `func text() string { var l []string; return l[3] }`,
	} {
		t.Run(name, func(t *testing.T) {
			found := checkWithinBudget(t, code+"\nfunc work(plugin.Request) {}")
			if len(found) == 0 || slices.ContainsFunc(found, isError) {
				t.Errorf("want notes alone, got:\n%s", list(found))
			}
		})
	}
}

// A handler that is too much to follow has its mutation found, or a note saying what was not followed.
func TestLargeCallGraphsEndWithinTheBudget(t *testing.T) {
	layers := func(n int, body string) string {
		var b strings.Builder
		for i := range n {
			fmt.Fprintf(&b, "func f%d(n int) { %s }\n", i, strings.ReplaceAll(body, "next", fmt.Sprint("f", i+1)))
		}
		return b.String() + fmt.Sprintf("func f%d(n int) {}\nfunc work(req plugin.Request) { f0(len(req.Profile())); os.Remove(\"a\") }", n)
	}
	for name, code := range map[string]string{
		"deep":             layers(3000, "next(n)"),
		"exponential":      layers(60, "next(n); next(n + 1)"),
		"branching":        layers(60, "if n%2 == 0 { next(n / 2) } else { next(3*n + 1) }"),
		"mutual recursion": layers(20, "if n > 0 { next(n - 1); f0(n - 2) }"),
		"many conditions": `func work(req plugin.Request) { args := []string{"rm"}; ` +
			strings.Repeat(`if os.Getpid() > 1 { args = append(args, "a") }; `, 80) + `os.Remove(strings.Join(args, "")) }`,
		"long loops": `func work(plugin.Request) { for range 1 << 30 { for range 1 << 30 { os.Getpid() } }; os.Remove("a") }`,
	} {
		t.Run(name, func(t *testing.T) {
			found := checkWithinBudget(t, code+"\nfunc text() string { return \"\" }")
			if !slices.ContainsFunc(found, func(f samples.Finding) bool {
				return strings.HasPrefix(f.Rule, "dryrun/") || strings.HasPrefix(f.Rule, "coverage/")
			}) {
				t.Errorf("green by blindness:\n%s", list(found))
			}
		})
	}
}

func isError(f samples.Finding) bool { return f.Kind == samples.Error }

// checkWithinBudget checks a plugin whose description is text(), and whose handler calls work.
func checkWithinBudget(t *testing.T, code string) []samples.Finding {
	// The first check reads the SDK and the standard library, which is not what is measured.
	check(t, driver.Config{Dir: module(t, "-- main.go --\n"+pluginSource(`""`)+"func work(plugin.Request) {}")})
	dir := module(t, "-- main.go --\n"+pluginSource("text()")+code)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	report := check(t, driver.Config{Dir: dir})
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; used > maxAllocated {
		t.Errorf("allocated %d MB", used>>20)
	}
	return findings(t, dir, report)
}
