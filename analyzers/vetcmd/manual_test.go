//go:build unix

package vetcmd_test

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rtakit/rta/analyzers/internal/tests/testtree"
)

var update = flag.Bool("update", false, "rewrite the output shown in the manual")

const manual = "../../docs/rtavet.md"

// TestManual runs each command that the manual shows, on the plugin that it describes.
func TestManual(t *testing.T) {
	page := testtree.Read(t, manual)
	mistake := regexp.MustCompile("```go\n(.*)\n").FindStringSubmatch(page)[1]
	files := regexp.MustCompile(`Description: .*`).ReplaceAllLiteralString(testtree.Read(t, "testdata/setup.txtar"), mistake)
	dir := testtree.New(t, files)
	if out := shell(dir, "git init -q && git add . && git -c user.name=test -c user.email=test@example.com commit -q -m first"); out != "" {
		t.Fatal(out)
	}
	testtree.Write(t, dir, strings.Replace(files, "plugin.Write", "plugin.Read", 1))

	console := regexp.MustCompile("(?ms)^```console\n\\$ (.*?)\n.*?^```$")
	current := console.ReplaceAllStringFunc(page, func(block string) string {
		command := console.FindStringSubmatch(block)[1]
		return "```console\n$ " + command + "\n" + shell(dir, command) + "```"
	})
	if *update {
		testtree.Write(t, ".", "-- "+manual+" --\n"+current)
	} else if diff := cmp.Diff(page, current); diff != "" {
		t.Errorf("the manual is stale; run this test with -update (-manual +real):\n%s", diff)
	}
}

// shell returns all that a command prints, whatever its exit code.
func shell(dir, command string) string {
	cmd := exec.Command("sh", "-c", command)
	cmd.Dir = filepath.Join(dir, "app")
	cmd.Env = append(cmd.Environ(), "RTAVET_CACHE="+filepath.Join(dir, "cache"), "GIT_CONFIG_GLOBAL="+os.DevNull,
		"PATH="+filepath.Dir(binary)+":"+os.Getenv("PATH"))
	out, _ := cmd.CombinedOutput()
	return string(out)
}
