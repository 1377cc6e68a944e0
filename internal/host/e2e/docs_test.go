package e2e

import (
	"regexp"
	"strings"
	"testing"

	"github.com/rtakit/rta/internal/expect"
)

func codeBlocks(page, language string) (blocks []string) {
	for _, match := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(page, -1) {
		blocks = append(blocks, match[1])
	}
	return blocks
}

// TestManual runs the manual's commands in one shell, and looks for each line of
// output that it shows. Then it has doctor read the manual's config.
func TestManual(t *testing.T) {
	h := authorHome(t)
	page := expect.File(t, "../../../docs/host.md")
	var script string
	var shown []string
	for line := range strings.Lines(strings.Join(codeBlocks(page, "console"), "")) {
		if command, ok := strings.CutPrefix(line, "$ "); ok {
			script += command
		} else {
			shown = append(shown, line)
		}
	}
	expect.Contains(t, script, "rta plugin new")
	expect.Contains(t, shell(t, h, script), shown...)

	h.Configure(codeBlocks(page, "yaml")[0])
	report := shell(t, h, "PATH=~/bin:$PATH rta doctor")
	expect.Contains(t, report, "not confined: the config says confine: off")
	expect.Lacks(t, report, "core.config.invalid")
}
