package integration

import (
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/rtakit/rta/integration/lsp"
)

const quietSettings = "rules:\n  spelling/flag: off\n  wording: error\n"

// No Go file changes in these tests, so a driver that went by its cache would repeat itself.

func TestGolangciFollowsSettingsAndBaseline(t *testing.T) {
	t.Parallel()
	p := newHive(t).withGolangci()
	p.expectRules(p.lint(1), mutationRule, "spelling/flag")

	p.write(".rtavet.yml", quietSettings)
	p.expectRules(p.lint(1), mutationRule, "wording/summary-style")

	p.ok(built(p, "rtavet"), "baseline")
	p.lint(0)

	p.edit(".rtavet.yml", "off", "error")
	p.expectRules(p.lint(1), "spelling/flag")

	p.edit(".rtavet.yml", "wording", "wordng")
	p.expect(p.lint(3), `.rtavet.yml:3: there is no rule or analyzer "wordng"`)
}

func TestGoplsFollowsSettingsAndBaseline(t *testing.T) {
	t.Parallel()
	p := newHive(t)
	e, text := p.editor(nil), p.read("main.go")
	p.shows(e, "main.go", text, stopMark, flagMark)
	// The buffer differs from the file, and has to stay.
	text = "// Unsaved.\n" + text
	p.shows(e, "main.go", text, stopMark, flagMark)

	p.write(".rtavet.yml", quietSettings)
	p.comesToShow(e, text, mark{lsp.Error, stopMark.Rule, "."})

	p.ok(built(p, "rtavet"), "baseline")
	p.comesToShow(e, text)

	p.edit(".rtavet.yml", "rules", "rule")
	p.comesToShow(e, text, mark{lsp.Error, "settings", "package main"}, stopMark, flagMark)

	// Another process shares the cache on disk.
	p.write(".rtavet.yml", "")
	p.shows(p.editor(nil), "main.go", text, flagMark)
}

// comesToShow waits for main.go to get the diagnostics, with no word from the editor.
func (p *project) comesToShow(e *lsp.Editor, text string, want ...mark) {
	p.Helper()
	var got []mark
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		if got = marks(ours(e.Diagnostics(p.path("main.go"))), text); slices.Equal(got, want) {
			return
		}
	}
	p.Fatalf("(-want +got):\n%s", cmp.Diff(want, got))
}
