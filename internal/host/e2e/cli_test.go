package e2e

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/spelling"
)

func TestInputsReachTheHandler(t *testing.T) {
	h := labHome(t)
	got := h.OK("-o", "pretty", "lab", "echo", "a", "b,c", "-t", "x", "--tags", "1,2", "--tags=3", "--count", "-7",
		"--ratio", "0.5", "--loud", "--wait", "2d", "--mood", "wild", "--detail", "--", "-d")
	equal(t, "values", got, `{"count":-7,"detail":true,"first":"a","loud":true,"mood":"wild","ratio":0.5,`+
		`"rest":["b,c","-d"],"tags":["1,2","3"],"text":"x","wait":"2d"}`+"\n")
}

func TestUsageErrorsExitTwo(t *testing.T) {
	h := labHome(t)
	for line, want := range map[string]string{
		"labs":                  "did you mean lab?",
		"lab ecko":              "did you mean echo?",
		"lab.card.show":         "did you mean `rta lab card show`?",
		"lab_echo":              "did you mean `rta lab echo`?",
		"lab card nope":         `has no command "nope"`,
		"lab echo --nope":       "unknown flag: --nope",
		"lab echo --count many": "--count must be a whole number",
		"lab echo --count 1001": "--count must be at most 1000",
		"lab echo --mood sad":   `"calm" or "wild"`,
		"lab echo --wait 5":     "with a unit",
		"lab echo \xff":         "not valid UTF-8",
		"lab echo -o xml":       "xml",
		"lab read":              "needs <file>",
		"lab read a b":          "takes 1 and got 2",
		"lab read a --detail":   "unknown flag: --detail",
		"lab login":             "needs --token",
		"plugin untrust":        "accepts 1 arg",
		"plugin nope":           `has no command "nope"`,
	} {
		expect.Contains(t, h.Fails(2, "core.usage", strings.Split(line, " ")...), want)
	}
}

func TestErrorsComeInTheChosenFormat(t *testing.T) {
	h := labHome(t)
	h.WriteProgram("rta-plugin-stranger", "#!/bin/sh\n")
	for line, code := range map[string]string{
		"lab echo --nope -o json":       "core.usage",
		"-ojson nope":                   "core.usage",
		"stranger greet --output=json":  "plugin.untrusted",
		"lab fault panic --output json": "plugin.panic",
	} {
		r := h.Run(strings.Fields(line)...)
		failure := parse[struct{ Type, Code, Message, Hint string }](t, r.Stderr)
		if r.Stdout != "" || failure.Type != "error" || failure.Code != code || failure.Message == "" || failure.Hint == "" {
			t.Errorf("rta %s: got %+v, want %s on stderr alone", line, r, code)
		}
	}
}

func TestResultsAreMaskedAndInertInEveryFormat(t *testing.T) {
	h := labHome(t)
	for _, format := range []string{"pretty", "json", "yaml", "csv"} {
		out := h.OK("lab", "card", "show", "-o", format)
		expect.Contains(t, out, "holder", "••••••")
		expect.Lacks(t, out, "7731", "\x1b", "\u202e", ",=cmd")
	}
}

func TestColourNeedsATerminalAndConsent(t *testing.T) {
	h := labHome(t)
	coloured := func(args ...string) bool {
		term := h.Terminal(append([]string{"plugin", "list"}, args...)...)
		equal(t, "exit", term.Wait(), 0)
		return strings.Contains(term.Output(), "\x1b[")
	}
	equal(t, "at a terminal", coloured(), true)
	equal(t, "with --no-color", coloured("--no-color"), false)
	expect.Lacks(t, h.OK("plugin", "list"), "\x1b")
	h.Env = append(h.Env, "NO_COLOR=1")
	equal(t, "with NO_COLOR", coloured(), false)
}

func TestHelp(t *testing.T) {
	h := labHome(t)
	expect.Contains(t, h.OK(), "lab ", "Try the host out", "sys ", "doctor")
	expect.Contains(t, h.OK("lab"), "card show", "Repeat the inputs")
	for _, args := range [][]string{{"lab", "echo", "--help"}, {"help", "lab", "echo"}} {
		expect.Contains(t, h.OK(args...), "Repeat the inputs (read, idempotent)", "The answer is JSON.", "rta lab echo [first] [rest...]",
			"-t, --text string", "any `code span` stays", "one of calm, wild", "--detail", "--dry-run",
			"# say it twice\n  rta lab echo 'it'\\''s me' --count 2\n")
	}
}

func TestTheSpellerKnowsEverySwitch(t *testing.T) {
	h := labHome(t)
	want := []string{"detail", "dry-run", "help", "no-color", "output", "profile", "yes"}
	equal(t, "the speller's switches", slices.Sorted(slices.Values(spelling.HostSwitches())), want)

	_, switches, _ := strings.Cut(h.OK("lab", "echo", "--help"), "Switches:")
	taken := []string{"detail", "help"} // which that section leaves out
	for _, match := range regexp.MustCompile(`--([a-z-]+)`).FindAllStringSubmatch(switches, -1) {
		taken = append(taken, match[1])
	}
	equal(t, "the host's switches", slices.Sorted(slices.Values(taken)), want)
	equal(t, "-h", h.OK("lab", "echo", "-h"), h.OK("lab", "echo", "--help"))
}

func TestCompletion(t *testing.T) {
	h := labHome(t)
	h.Configure("profiles: {staging: {}}")
	for line, want := range map[string]string{
		"la":                  "lab\tTry the host out",
		"lab ec":              "echo\tRepeat the inputs",
		"lab card ":           "show",
		"lab echo --mo":       "--mood",
		"lab echo --mood ":    "calm\nwild\n",
		"lab echo --profile ": "staging",
		"lab echo -o ":        "yaml",
		"explain lab.":        "lab.card.show",
		"plugin untrust ":     "lab",
	} {
		expect.Contains(t, h.OK(append([]string{"__complete"}, strings.Split(line, " ")...)...), want)
	}
	expect.Contains(t, h.OK("completion", "bash"), "__start_rta")
}

func TestExplain(t *testing.T) {
	h := labHome(t)
	for _, query := range []string{"lab.echo", "lab echo", "lab_echo"} {
		expect.Contains(t, h.OK(append([]string{"explain"}, strings.Fields(query)...)...),
			"read, idempotent", "lab_echo", "free", "config plugins.lab.limits.count", "say it twice", `rta lab echo 'it'\''s me' --count 2`)
	}
	expect.Contains(t, h.OK("explain", "lab.wipe"), "destructive", "rta grant allow lab.wipe <file> --agent <agent>")
	expect.Contains(t, h.OK("explain", "lab.login"), "$RTA_LAB_TOKEN")
	humanOnly := h.OK("explain", "lab.card.show")
	expect.Contains(t, humanOnly, "never")
	expect.Lacks(t, humanOnly, "lab_card_show")

	found := h.OK("explain", "parr")
	expect.Contains(t, found, "lab.echo")
	expect.Lacks(t, found, "lab.wipe")
	h.Fails(1, "core.capability.unknown", "explain", "xylophone")
}

func TestSysPsAsItsExampleIsWritten(t *testing.T) {
	h := newHome(t)
	const example = "rta sys ps --sort mem --limit 5"
	expect.Contains(t, h.OK("sys", "ps", "--help"), example)
	r := h.Wait(h.Program("sh", "-c", example+" -o json"))
	table := parse[struct {
		Rows  [][]string
		Total int
	}](t, r.Stdout)
	equal(t, "rows", len(table.Rows), min(5, table.Total))
	var sizes []float64
	for i, row := range table.Rows {
		size, err := strconv.ParseFloat(strings.TrimSuffix(row[3], " MiB"), 64)
		expect.NoError(t, err)
		if sizes = append(sizes, size); sizes[0] == 0 || i > 0 && size > sizes[i-1] {
			t.Errorf("not the biggest first: %v", table.Rows)
		}
	}
	expect.Contains(t, h.OK("sys", "ps", "--limit", "10000"), " rta ")
}
