//go:build unix

package examples

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rtakit/rta/internal/host/hosttest"
)

func TestMain(m *testing.M) { hosttest.Main(m) }

func read(t *testing.T, patterns ...string) (text string) {
	for _, pattern := range patterns {
		names, _ := filepath.Glob(pattern)
		for _, name := range names {
			data, err := os.ReadFile(name)
			if err != nil {
				t.Fatal(err)
			}
			text += string(data)
		}
	}
	return text
}

// blocks returns the manual's fenced blocks in one language.
func blocks(t *testing.T, language string) (found []string) {
	manual := read(t, "../docs/writing-a-plugin.md", "../docs/sdktest.md")
	for _, m := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(manual, -1) {
		found = append(found, m[1])
	}
	if len(found) == 0 {
		t.Fatalf("the manual has no %s block", language)
	}
	return found
}

func TestManualQuotesTheExample(t *testing.T) {
	source := read(t, "hive/*.go")
	for _, block := range blocks(t, "go") {
		if !strings.Contains(source, block) {
			t.Errorf("the example does not hold:\n%s", block)
		}
	}
}

func TestManualCommands(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds the plugin and follows the manual")
	}
	home := hosttest.New(t)
	for _, block := range blocks(t, "console") {
		command, want, _ := strings.Cut(strings.TrimPrefix(block, "$ "), "\n")
		cmd := exec.Command("sh", "-c", command)
		cmd.Dir = ".."
		cmd.Env = append(cmd.Environ(), "PATH="+filepath.Dir(home.RTA)+":"+os.Getenv("PATH"), "RTA_CONFIG="+home.WriteFile("config.yaml", ""), "RTA_DATA_DIR="+home.Data)
		out, err := cmd.CombinedOutput()
		if fails := strings.HasPrefix(want, "error:"); !strings.Contains(string(out), want) || fails != (err != nil) {
			t.Errorf("%s: %v\n%s\nwant:\n%s", command, err, out, want)
		}
	}
}
