package suitetest

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/analyzers/finding"
)

// wantVerdict checks a plugin of one handler.
func wantVerdict(t *testing.T, cfg driver.Config, want finding.Verdict) {
	t.Helper()
	if got := check(t, cfg, ".").Plugins[0].Handlers[0]; got.Verdict != want {
		t.Errorf("the handler is %s, want %s: %s", got.Verdict, want, got.Reason)
	}
}

func TestLargeSwitchesAndTablesAreFollowedToTheirEnd(t *testing.T) {
	lines := func(count int, format string) string {
		var b strings.Builder
		for i := range count {
			fmt.Fprintf(&b, format+"\n", i)
		}
		return b.String()
	}
	table := "var table = []struct{ code, name string }{\n" + lines(5000, `{"c%d", "n%[1]d"},`) + "}\n"
	for name, lookUp := range map[string]string{
		"switch": "func nameOf(code string) string {\nswitch code {\n" + lines(10_000, `case "c%d": return "n%[1]d"`) + "}\nreturn \"\"\n}\n",
		"search": table + `func nameOf(code string) string { for _, row := range table { if row.code == code { return row.name } }; return "" }`,
	} {
		for action, want := range map[string]finding.Verdict{"os.Stat": finding.Verified, "os.Remove": finding.Faulty} {
			t.Run(name+" then "+action, func(t *testing.T) {
				work := "func work(req plugin.Request) { " + action + `("/srv/" + nameOf(req.Profile())) }` + "\n"
				wantVerdict(t, driver.Config{Dir: module(t, "-- main.go --\n"+pluginSource(`""`)+work+lookUp)}, want)
			})
		}
	}
}

// O_CREATE on darwin has the value of O_TRUNC on Linux, and O_CREATE on Linux that of O_ASYNC on darwin.
func TestOpenFlagsAreThoseOfTheTargetSystem(t *testing.T) {
	for _, c := range []struct {
		system, flags string
		want          finding.Verdict
	}{
		{"darwin", "os.O_CREATE", finding.Faulty}, {"darwin", "0x40", finding.Verified},
		{"linux", "os.O_CREATE", finding.Faulty}, {"linux", "0x40", finding.Faulty},
	} {
		t.Run(c.system+" "+c.flags, func(t *testing.T) {
			dir := module(t, "-- main.go --\n"+pluginSource(`""`)+`func work(plugin.Request) { os.OpenFile("/srv/a", `+c.flags+", 0o600) }")
			wantVerdict(t, driver.Config{Dir: dir, Env: append(os.Environ(), "GOOS="+c.system)}, c.want)
		})
	}
}

func TestAnyAndTheEmptyInterfaceAreOneTypeAcrossPackages(t *testing.T) {
	const store = "\n-- store/store.go --\npackage store\n\nfunc Options() any { return map[string]interface{}{} }\n"
	main := "-- main.go --\n" + strings.Replace(pluginSource(`""`), `"fmt"`, `"fmt"; "example.com/p/store"`, 1)
	for condition, want := range map[string]finding.Verdict{"ok": finding.Faulty, "!ok": finding.Verified} {
		work := "func work(plugin.Request) { if _, ok := store.Options().(map[string]any); " + condition + ` { os.Remove("/srv/a") } }`
		wantVerdict(t, driver.Config{Dir: module(t, main+work+store)}, want)
	}
}
