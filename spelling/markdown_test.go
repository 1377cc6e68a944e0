package spelling

import (
	"encoding/json"
	"html"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

type specExample struct {
	Markdown, HTML, Section string
	Example                 int
}

// commonMark reads the examples of the CommonMark specification from goldmark's module.
func commonMark(t *testing.T) (examples []specExample) {
	dir, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "github.com/yuin/goldmark").Output()
	if err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(dir)), "_test", "spec.json"))
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(data, &examples); err != nil {
		t.Fatal(err)
	}
	return examples
}

func TestCodeIsWhatCommonMarkSays(t *testing.T) {
	code := regexp.MustCompile(`(?s)(<pre>)?<code[^>]*>(.*?)</code>`)
	checked := 0
	for _, e := range commonMark(t) {
		// HTML, autolinks and indented blocks are prose here, on purpose.
		differs := strings.Contains(e.HTML, "<a href") || strings.HasPrefix(e.Markdown, "    ")
		if e.Section != "Code spans" && e.Section != "Fenced code blocks" || differs {
			continue
		}
		var want, got []string
		for _, m := range code.FindAllStringSubmatch(e.HTML, -1) {
			for line := range strings.Lines(html.UnescapeString(m[2])) {
				want = appendWords(want, line)
			}
		}
		for _, r := range parse(e.Markdown).regions {
			if r.code {
				got = appendWords(got, r.in(e.Markdown))
			}
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("example %d, %q: %s", e.Example, e.Markdown, diff)
		}
		checked++
	}
	if checked < 45 {
		t.Errorf("only %d examples were checked", checked)
	}
}

func appendWords(list []string, text string) []string {
	if fields := strings.Fields(text); len(fields) > 0 {
		return append(list, strings.Join(fields, " "))
	}
	return list
}

func TestRegionsCoverTheText(t *testing.T) {
	for _, e := range commonMark(t) {
		joined := ""
		for _, r := range parse(e.Markdown).regions {
			joined += r.in(e.Markdown)
		}
		if joined != e.Markdown {
			t.Errorf("example %d, %q, is cut into %q", e.Example, e.Markdown, joined)
		}
	}
}
