package mutation

import (
	"testing"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
)

func TestCommandsThroughCalls(t *testing.T) {
	run := func(fields map[string]any) external.Call { return method(fields, "os/exec", "Cmd", "Run") }
	for name, c := range map[string]struct {
		call external.Call
		want external.Certainty
	}{
		"in the process's directory": {running("", "rm", "a"), external.Certain},
		"in its own":                 {running("TMP", "rm", "a"), external.Harmless},
		"looked up":                  {run(map[string]any{"Args": []any{function("os/exec", "LookPath", "rm"), "/a"}}), external.Certain},
		"with input":                 {run(map[string]any{"Args": []any{"psql"}, "Stdin": function("strings", "NewReader", "SELECT 1")}), external.Harmless},
		"started directly":           {function("os", "StartProcess", "?", []any{"rm", "a"}), external.Certain},
	} {
		if got := new(Table).Judge(c.call); got.Certainty != c.want || len(got.Uses) != 1 || got.Uses[0].Kind != external.Command {
			t.Errorf("%s: got %+v, want certainty %d and its command", name, got, c.want)
		}
	}
}
