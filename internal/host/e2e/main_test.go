package e2e

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/internal/host/hosttest"
	"github.com/rtakit/rta/sdk/plugin"
)

const labPackage = "./testdata/lab"

func TestMain(m *testing.M) { hosttest.Main(m) }

// newHome also lets the test run beside the others.
func newHome(t *testing.T) *hosttest.Home {
	t.Helper()
	t.Parallel()
	return hosttest.New(t)
}

// labHome returns a home in which the lab plugin is trusted.
func labHome(t *testing.T) *hosttest.Home {
	t.Helper()
	h := newHome(t)
	h.Install("lab", labPackage)
	return h
}

// wrapLab puts a script on PATH that runs some shell, and then the lab plugin under that name.
func wrapLab(t testing.TB, h *hosttest.Home, name, shell string) string {
	t.Helper()
	lab := plugin.ShellWord(hosttest.Build(t, labPackage))
	return h.WriteProgram("rta-plugin-"+name, "#!/bin/sh\nexport LAB_NAME="+name+"\n"+shell+"\nexec "+lab+"\n")
}

func equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func list(t testing.TB, dir string) []string {
	t.Helper()
	entries, err := os.ReadDir(dir)
	expect.NoError(t, err)
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func parse[T any](t testing.TB, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	return value
}
