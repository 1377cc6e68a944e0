package sdktest_test

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"testing"
)

// outcome is how one test of a real go test run ended.
type outcome struct {
	action string
	// output includes that of its subtests.
	output string
}

// goTest runs go test in dir, and returns the outcome of each test by name.
func goTest(t *testing.T, dir string, args ...string) map[string]outcome {
	t.Helper()
	cmd := exec.Command("go", append([]string{"test", "-json", "-count=1", "-vet=off"}, args...)...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "HIVE_TOKEN=exported by the user")
	out, _ := cmd.CombinedOutput() // Some of its tests are meant to fail.
	return outcomesOf(t, out)
}

// outcomesOfBinary reads what a test binary printed under -test.v=test2json.
func outcomesOfBinary(t *testing.T, printed []byte) map[string]outcome {
	t.Helper()
	cmd := exec.Command("go", "tool", "test2json")
	cmd.Stdin = bytes.NewReader(printed)
	out, _ := cmd.CombinedOutput()
	return outcomesOf(t, out)
}

func outcomesOf(t *testing.T, out []byte) map[string]outcome {
	t.Helper()
	outcomes := map[string]outcome{}
	for line := range bytes.Lines(out) {
		var event struct{ Action, Test, Output string }
		if json.Unmarshal(line, &event) != nil || event.Test == "" {
			continue
		}
		for name := range ancestry(event.Test) {
			outcomes[name] = outcome{outcomes[name].action, outcomes[name].output + event.Output}
		}
		outcomes[event.Test] = outcome{event.Action, outcomes[event.Test].output}
	}
	if len(outcomes) == 0 {
		t.Fatalf("go test ran nothing:\n%s", out)
	}
	return outcomes
}

// ancestry returns the name of a test and those of the tests around it.
func ancestry(name string) map[string]bool {
	names := map[string]bool{name: true}
	for i, r := range name {
		if r == '/' {
			names[name[:i]] = true
		}
	}
	return names
}
