package project_test

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/internal/samples"
)

var update = flag.Bool("update", false, "rewrite the output shown in the README")

func TestReadmeShowsRealOutput(t *testing.T) {
	path := filepath.Join(samples.Root(), "README.md")
	page := expect.File(t, path)
	block := regexp.MustCompile("(?ms)^(```console\n\\$ go (.*?)\n).*?^```$")
	if !block.MatchString(page) {
		t.Fatal("the README shows no command")
	}
	current := block.ReplaceAllStringFunc(page, func(shown string) string {
		parts := block.FindStringSubmatch(shown)
		cmd := exec.Command("go", strings.Fields(parts[2])...)
		cmd.Dir, cmd.Env = samples.Root(), append(os.Environ(), "RTAVET_CACHE="+t.TempDir())
		out, _ := cmd.Output() // the samples have errors
		return parts[1] + string(out) + "```"
	})
	if *update {
		expect.NoError(t, os.WriteFile(path, []byte(current), 0o644))
	} else if diff := cmp.Diff(page, current); diff != "" {
		t.Errorf("the README is stale; run this test with -update (-README +real):\n%s", diff)
	}
}

func TestLinksLeadSomewhere(t *testing.T) {
	pages, _ := filepath.Glob(filepath.Join(samples.Root(), "docs", "*.md"))
	link := regexp.MustCompile(`\]\(([^):#]+)(?:#([^)]+))?\)`)
	for _, page := range append(pages, filepath.Join(samples.Root(), "README.md")) {
		for _, found := range link.FindAllStringSubmatch(expect.File(t, page), -1) {
			target := filepath.Join(filepath.Dir(page), found[1])
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if found[2] != "" && !hasHeading(expect.File(t, target), found[2]) {
				t.Errorf("%s: %s has no heading %s", page, found[1], found[2])
			}
		}
	}
}

func hasHeading(page, anchor string) bool {
	punctuation := regexp.MustCompile(`[^a-z0-9 -]`)
	for line := range strings.Lines(page) {
		words := strings.TrimSpace(punctuation.ReplaceAllString(strings.ToLower(line), ""))
		if strings.HasPrefix(line, "#") && strings.ReplaceAll(words, " ", "-") == anchor {
			return true
		}
	}
	return false
}
