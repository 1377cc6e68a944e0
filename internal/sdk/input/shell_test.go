package input_test

import (
	"math/rand/v2"
	"os/exec"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/spf13/pflag"

	"github.com/rtakit/rta/internal/sdk/input"
	"github.com/rtakit/rta/sdk/plugin"
)

var move = plugin.Capability{ID: "hive.move", Inputs: []plugin.Field{
	{Name: "to", Type: plugin.String, Positional: true, Default: "home"},
	{Name: "hive", Type: plugin.String, Positional: true, Required: true},
	{Name: "row", Type: plugin.Int, Positional: true},
	{Name: "frames", Type: plugin.StringSlice, Positional: true},
	{Name: "note", Type: plugin.Text},
	{Name: "tag", Type: plugin.StringSlice},
	{Name: "tilt", Type: plugin.Float},
	{Name: "smoke", Type: plugin.Bool, Default: true},
}}

// TestSpelledCallSurvivesAShell pastes examples into a real shell, whose rta prints
// its arguments, and reads those back as a command line is read.
func TestSpelledCallSurvivesAShell(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	examples := make([]map[string]any, 500)
	script := `rta() { printf '%s\0' "$@"; printf '\1'; }` + "\n"
	for i := range examples {
		examples[i] = randomInputs(rng)
		script += move.ExampleCall(plugin.SurfaceCLI, plugin.Example{Inputs: examples[i]}) + "\n"
	}
	for _, shell := range []string{"sh", "bash"} {
		calls := runScript(t, shell, script)
		if len(calls) != len(examples) {
			t.Fatalf("%s made %d calls, want %d", shell, len(calls), len(examples))
		}
		for i, call := range calls {
			args := strings.Split(strings.TrimSuffix(call, "\x00"), "\x00")
			if diff := cmp.Diff(resolve(t, move, input.Sources{Caller: examples[i]}), resolve(t, move, parseArgs(t, args))); diff != "" {
				t.Fatalf("%s passed %q: %s", shell, args, diff)
			}
		}
	}
}

func runScript(t *testing.T, shell, script string) []string {
	cmd := exec.Command(shell)
	cmd.Dir, cmd.Stdin = t.TempDir(), strings.NewReader(script)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", shell, err, out)
	}
	return strings.Split(strings.TrimSuffix(string(out), "\x01"), "\x01")
}

func randomInputs(rng *rand.Rand) map[string]any {
	pieces := []string{"a", " ", "'", `"`, ",", "$(echo x)", "`echo x`", "$HOME", "-", "--", `\`, "\n", "*", "~", "#", ";", "<k>", "é", "{a,b}", "=", "!", "&"}
	word := func() (w string) {
		for range rng.IntN(4) {
			w += pieces[rng.IntN(len(pieces))]
		}
		return w
	}
	inputs := map[string]any{"hive": word() + "h"}
	for _, arg := range []plugin.Arg{
		{Name: "to", Value: word()}, {Name: "row", Value: rng.IntN(9) - 4}, {Name: "frames", Value: []string{word(), word()}}, {Name: "note", Value: word()},
		{Name: "tag", Value: []string{word(), word()}}, {Name: "tilt", Value: rng.NormFloat64()}, {Name: "smoke", Value: rng.IntN(2) == 0},
	} {
		if rng.IntN(2) == 0 {
			inputs[arg.Name] = arg.Value
		}
	}
	return inputs
}

func parseArgs(t *testing.T, args []string) input.Sources {
	flags := pflag.NewFlagSet("rta", pflag.ContinueOnError)
	flags.String("note", "", "")
	flags.String("tilt", "", "")
	flags.Bool("smoke", false, "")
	tags := flags.StringArray("tag", nil, "")
	if err := flags.Parse(args[len(move.Words()):]); err != nil {
		t.Fatalf("%q: %v", args, err)
	}
	given := map[string]any{}
	flags.Visit(func(f *pflag.Flag) { given[f.Name] = input.Text(f.Value.String()) })
	if flags.Changed("tag") {
		given["tag"] = *tags
	}
	for i, f := range move.Positionals() {
		if i < flags.NArg() && f.Type.Repeatable() {
			given[f.Name] = flags.Args()[i:]
		} else if i < flags.NArg() {
			given[f.Name] = input.Text(flags.Arg(i))
		}
	}
	return input.Sources{Caller: given}
}
