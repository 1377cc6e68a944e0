package e2e

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/sdk/plugin"
)

var awkward = []string{
	"plain", "all", "help", " ", "  ", "'", `"`, `\`, ",", "a,b", "$(touch pwned)", "`touch pwned`", "$HOME", "~", "*", "?", "[a]", "{a,b}",
	"-", "--", "-y", "-h", "--help", "--count=1", "-o", "=", "#", ";", "&", "|", ">", "<", "!", "(", "%s", "é", "日本", "🙂", "👩‍💻", "-5", "true",
}

func randomExample(r *rand.Rand) map[string]any {
	word := func() string {
		pieces := make([]string, 1+r.IntN(2)*r.IntN(3))
		for i := range pieces {
			pieces[i] = awkward[r.IntN(len(awkward))]
		}
		return strings.Join(pieces, "")
	}
	inputs := map[string]any{}
	for _, input := range []struct {
		name  string
		value any
	}{
		{"first", word()}, {"rest", []any{word(), word()}[:1+r.IntN(2)]}, {"text", word()}, {"tags", []any{word(), ""}[:1+r.IntN(2)]},
		{"count", float64(r.IntN(2000) - 1000)}, {"ratio", r.NormFloat64() * 1e-7}, {"loud", r.IntN(2) == 0}, {"wait", "1w2d"}, {"detail", true},
	} {
		if r.IntN(3) > 0 {
			inputs[input.name] = input.value
		}
	}
	return inputs
}

func TestPrintedExamplesMakeExactlyTheirCall(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs 120 generated examples")
	}
	h := newHome(t)
	r := rand.New(rand.NewPCG(6, 1))
	examples := make([]plugin.Example, 120)
	for i := range examples {
		examples[i] = plugin.Example{Title: fmt.Sprint("case ", i), Inputs: randomExample(r)}
	}
	examples[0].Inputs = map[string]any{"first": "all", "loud": true} // the name of a longer capability
	data, err := json.Marshal(examples)
	expect.NoError(t, err)
	wrapLab(t, h, "lab", "export LAB_EXAMPLES="+h.WriteFile(h.Work+"/examples.json", string(data)))
	h.OK("plugin", "trust", "lab")

	for i := 0; i < len(examples); i += 4 {
		word := fmt.Sprint("echo", i/4)
		explained := h.OK("explain", "lab", word)
		printed := regexp.MustCompile(`# case \d+\n  (.*)\n`).FindAllStringSubmatch(h.OK("lab", word, "--help"), -1)
		equal(t, "examples in the help", len(printed), 4)
		for j, match := range printed {
			line := match[1]
			expect.Contains(t, explained, line)
			call := h.Wait(h.Program([]string{"sh", "bash"}[j%2], "-c", line))
			equal(t, line+"\n"+call.Stderr, parse[map[string]any](t, call.Stdout), examples[i+j].Inputs)
		}
	}
	equal(t, "files made", list(t, h.Work), []string{"examples.json"})
}
