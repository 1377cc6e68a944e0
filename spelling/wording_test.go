package spelling_test

import (
	"strings"
	"testing"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/spelling"
)

type capability = plugin.Capability

// checkWording compares a capability's problems, each spelled as its rule, with "?" for a note.
func checkWording(t *testing.T, c capability, want string) {
	t.Helper()
	if c.ID == "" {
		c.ID = "kv.get"
	}
	c.Inputs = append(c.Inputs, hive().Capabilities[0].Inputs...)
	var got []string
	for _, p := range spelling.WordingProblems(plugin.Plugin{Capabilities: []capability{c}}) {
		got = append(got, strings.TrimPrefix(p.Rule, "wording/")+map[plugin.Severity]string{plugin.SeverityNote: "?"}[p.Severity])
	}
	if strings.Join(got, " ") != want {
		t.Errorf("got %q, want %q for %+v", got, want, c)
	}
}

func helped(help string, local bool) capability {
	return capability{Inputs: []plugin.Field{{Name: "a", Type: plugin.String, Help: help, Local: local}}}
}

func TestBudgets(t *testing.T) {
	for size, want := range map[int]string{798: "", 799: "budget?", 800: "budget?", 801: "budget"} {
		text := "é" + strings.Repeat("x", size-len("Get")-len("é"))
		checkWording(t, capability{Summary: "Get", Description: text}, want)
		checkWording(t, capability{Summary: "Get", Agent: text}, want)
		checkWording(t, capability{Summary: "Get", Description: text, Agent: "Short."}, "")
		checkWording(t, capability{Summary: "Get", Description: text, HumanOnly: true}, "")
	}
	checkWording(t, helped(strings.Repeat("é", 80), false), "")
	checkWording(t, helped(strings.Repeat("é", 80)+"x", false), "help-budget")
	checkWording(t, helped(strings.Repeat("x", 161), true), "")
	checkWording(t, capability{ID: "kv." + strings.Repeat("a", 37)}, "")
	checkWording(t, capability{ID: "kv." + strings.Repeat("a", 38)}, "tool-name?")
}

func TestTerminalWording(t *testing.T) {
	for _, phrase := range []string{
		"from a terminal", "at a terminal", "At the Terminal", "on a terminal", "on the\nterminal", "on the CLI", "read from a pipe", "piping",
		"shell history", "dashboard tile", "dashboard tiles", "on the dashboard", "from the dashboard", "in the dashboard", "the TUI",
	} {
		text := "Made " + phrase + ", mostly"
		if got := spelling.TerminalWording(text); got != phrase {
			t.Errorf("%q: got %q", text, got)
		}
		checkWording(t, capability{Summary: text}, "terminal")
		checkWording(t, capability{Description: text}, "terminal")
		checkWording(t, helped(text, false), "terminal")
		checkWording(t, helped(text, true), "")
		checkWording(t, capability{Description: text, Agent: "Other."}, "")
	}
	for _, text := range []string{"a Grafana dashboard", "the tuition", "on the client", "that a terminal state", "in the dashboard-api", "the TUI" + spelling.Placeholder} {
		if got := spelling.TerminalWording(text); got != "" {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

func TestLocalInputs(t *testing.T) {
	for text, want := range map[string]string{
		"Uses `host`": "local-input", "Uses `` ca-file ``": "local-input", "Uses ca-file too": "local-input?",
		"The operator's `host` setting": "local-input?", "Uses the operator's `host`": "local-input",
		"Uses the host": "", "Uses `limit`": "", "Uses `host name`": "", "Uses `curl ca-file`": "", "Uses my-ca-file": "",
	} {
		checkWording(t, capability{Summary: text}, want)
		checkWording(t, capability{Agent: text}, want)
		checkWording(t, helped(text, false), want)
		checkWording(t, helped(text, true), "")
	}
}

func TestRepeatedSummary(t *testing.T) {
	const long = "One two three four five six seven eight nine ten a b c d e f"
	for _, c := range []struct {
		summary, text string
		repeats       bool
	}{
		{"Reveal a stored value", "Reveals a stored value", true},
		{"Reveal a stored value", "reveals stored values. Nothing else is read or changed by it.", true},
		{"Reveal a stored value", "Reveals a stored value now.", true},
		{"Reveal a stored value", "Reveals stored values now.", false},
		{"Reveal a stored value", "Needs a grant. Reveals a stored value.", false},
		{"Reveal a stored value", "Reveals a stored value" + spelling.Placeholder, false},
		{"Copy the boxes", "Copies the box.", true},
		{"Use a", "Use as.", false},
		{long, long + " x y z", true},
		{long, long + " w x y z", false},
	} {
		checkWording(t, capability{Summary: c.summary, Description: c.text}, map[bool]string{true: "repeats-summary"}[c.repeats])
	}
}

func TestInputNames(t *testing.T) {
	check := func(name string, typ plugin.FieldType, help, want string) {
		t.Helper()
		checkWording(t, capability{HumanOnly: true, Inputs: []plugin.Field{{Name: name, Type: typ, Help: help}}}, want)
	}
	for _, name := range []string{"timeout", "wait", "ttl", "poll-interval", "delay", "duration", "max-age"} {
		check(name, plugin.Int, "how long, at a minimum", "time-unit")
		check(name, plugin.Float, "", "time-unit")
		check(name, plugin.String, "", "time-unit?")
		check(name, plugin.Duration, "", "")
		check(name, plugin.Bool, "", "")
	}
	for _, help := range []string{"Seconds to wait", "in nanoseconds", "years", "(ms)", "up to 500ms", "sec", "in min", "most hops"} {
		check("timeout", plugin.Int, help, "time-unit?")
	}
	for _, name := range []string{"page", "timeout-count", "limit"} {
		check(name, plugin.Int, "", "")
	}
	for _, name := range []string{"max-results", "max-items", "page-size", "pagesize", "per-page", "top", "num", "rows"} {
		check(name, plugin.Int, "", "limit-name?")
	}
}

func TestNotes(t *testing.T) {
	checkWording(t, capability{Summary: "get a value"}, "summary-style?")
	checkWording(t, capability{Summary: "Get a value."}, "summary-style?")
	checkWording(t, capability{Summary: "get a value.", HumanOnly: true}, "")
	checkWording(t, capability{Description: "Same.", Agent: "Same."}, "same-agent?")
	checkWording(t, capability{Summary: "Get a Certificate", Keywords: []string{"cert", "get", "ssl", "certificates"}}, "keyword? keyword?")
}

func TestAdviceOnALocalInputDrawsNoOtherProblem(t *testing.T) {
	all := func(text string) []plugin.Problem {
		p := hive()
		p.Capabilities[0].Description = "Trusts " + text + "."
		return append(spelling.Problems(p), spelling.WordingProblems(p)...)
	}
	for _, mistake := range []string{"--ca-file", "`--host`", "`--host x`", "`ca-file`", "ca-file", "the operator's `host` setting"} {
		problems := all(mistake)
		if len(problems) != 1 || problems[0].Replacement != "" {
			t.Fatalf("%s: got %v, want one problem and no fix", mistake, problems)
		}
		_, advice, _ := strings.Cut(problems[0].Message, `as in "`)
		if advice, _, _ = strings.Cut(advice, `"`); advice == "" || len(all(advice)) > 0 {
			t.Errorf("%s: the advice of %q leads to %v", mistake, problems[0].Message, all(advice))
		}
	}
}
