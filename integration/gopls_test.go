package integration

import (
	"fmt"
	"math/rand/v2"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rtakit/rta/integration/lsp"
)

func (p *project) editor(settings lsp.Object) *lsp.Editor {
	return lsp.Start(p, p.command(built(p, "rta-gopls")), settings)
}

// ours leaves out the diagnostics of the compiler and of gopls's own analyzers.
func ours(all []lsp.Diagnostic) []lsp.Diagnostic {
	return slices.DeleteFunc(slices.Clone(all), func(d lsp.Diagnostic) bool { return !strings.HasPrefix(d.Source, "rta") })
}

// mark is a diagnostic as the author sees it.
type mark struct {
	Severity   lsp.Severity
	Rule, Text string
}

var (
	flagMark    = mark{lsp.Error, "spelling/flag", "--all"}
	stopMark    = mark{lsp.Information, "wording/summary-style", "."}
	removalMark = mark{lsp.Error, mutationRule, `os.Remove("hives.old")`}
)

func marks(diagnostics []lsp.Diagnostic, text string) (all []mark) {
	for _, d := range diagnostics {
		all = append(all, mark{d.Severity, d.Code, d.Range.In(text)})
	}
	return all
}

// shows sets a buffer, and returns its diagnostics if they are the ones wanted.
func (p *project) shows(e *lsp.Editor, name, text string, want ...mark) []lsp.Diagnostic {
	p.Helper()
	e.Set(p.path(name), text)
	diagnostics := ours(e.Diagnostics(p.path(name)))
	if diff := cmp.Diff(want, marks(diagnostics, text)); diff != "" {
		p.Fatalf("%s (-want +got):\n%s", name, diff)
	}
	return diagnostics
}

func TestGoplsFollowsUnsavedBuffers(t *testing.T) {
	t.Parallel()
	p := newHive(t)
	e, saved := p.editor(nil), p.read("main.go")
	flag := p.shows(e, "main.go", saved, stopMark, flagMark)[1]

	fixed := p.replaced(saved, "--all", "`all`")
	if diff := cmp.Diff([]string{fixed}, e.QuickFixes(p.path("main.go"), flag)); diff != "" {
		t.Errorf("quick fixes (-want +got):\n%s", diff)
	}
	p.shows(e, "main.go", fixed, stopMark)
	p.shows(e, "main.go", p.replaced(fixed, "include empty hives", "like --every"), stopMark, mark{lsp.Error, "spelling/flag", "--every"})
	p.shows(e, "main.go", p.replaced(saved, "\n", "\r\n"), stopMark, flagMark)

	removal := p.shows(e, "list.go", p.read("list.go"), removalMark)[0]
	var way []string
	for _, step := range removal.Related {
		way = append(way, fmt.Sprintf("%s:%d: %s", path.Base(step.Location.URI), step.Location.Range.Start.Line+1, step.Message))
	}
	if diff := cmp.Diff([]string{"main.go:15: calls list", "list.go:13: calls tidy"}, way); diff != "" {
		t.Errorf("the way from the handler (-want +got):\n%s", diff)
	}
	if complaints := e.Complaints(); len(complaints) > 0 {
		t.Errorf("the server logged %q", complaints)
	}
}

func TestGoplsNotesCanBeTurnedOff(t *testing.T) {
	t.Parallel()
	p := newHive(t)
	p.shows(p.editor(lsp.Object{"analyses": lsp.Object{"rtanotes": false}}), "main.go", p.read("main.go"), flagMark)
}

// gopls drops an analyzer that panics without a word, so the test looks for the finding in the file that is left whole.
func TestGoplsOutlivesHalfTypedCode(t *testing.T) {
	t.Parallel()
	p := newHive(t)
	e, declaration, handler := p.editor(nil), p.read("main.go"), p.read("list.go")
	e.Set(p.path("main.go"), declaration)
	for _, text := range halfTyped(handler) {
		e.Set(p.path("list.go"), text)
		if got := ours(e.Diagnostics(p.path("main.go"))); !slices.ContainsFunc(got, func(d lsp.Diagnostic) bool { return d.Code == flagMark.Rule }) {
			t.Errorf("the finding in main.go is gone while list.go is:\n%s", text)
		}
	}
	e.Set(p.path("list.go"), handler)
	for _, text := range halfTyped(declaration) {
		e.Set(p.path("main.go"), text)
	}
	p.shows(e, "main.go", declaration, stopMark, flagMark)
}

func TestGoplsBlamesNothingOnHalfTypedCode(t *testing.T) {
	t.Parallel()
	p := newHive(t)
	e, saved := p.editor(nil), p.read("main.go")
	// The parser loses Run, and a wrapper without its return would yield an empty capability.
	p.shows(e, "main.go", p.replaced(saved, `, Type: plugin.Bool, Help: "include empty hives"}},`, ","), stopMark, flagMark)
	wrapped := p.replaced(p.replaced(saved, "[]plugin.Capability{{", "[]plugin.Capability{wrap(plugin.Capability{"), "}}})", "})}})")
	p.shows(e, "main.go", wrapped+"func wrap(c plugin.Capability) plugin.Capability { retur }\n")

	// A type error elsewhere hides nothing.
	p.shows(e, "main.go", saved+"var _ = undeclared\n", stopMark, flagMark)
	p.shows(e, "list.go", p.read("list.go"), removalMark)
}

// halfTyped returns the file with the rest of a line, or of the file, missing after the imports.
func halfTyped(src string) (variants []string) {
	random, body := rand.New(rand.NewPCG(1, 2)), strings.Index(src, "func ")
	for range 20 {
		cut := body + random.IntN(len(src)-body)
		typed := strings.ToValidUTF8(src[:cut], "")
		_, below, _ := strings.Cut(src[cut:], "\n")
		variants = append(variants, typed, typed+"\n"+below)
	}
	return variants
}

// TestNeovim runs the manual's configuration.
func TestNeovim(t *testing.T) {
	t.Parallel()
	nvim, p := installed(t, "nvim"), newHive(t)
	built(t, "rta-gopls")
	p.onPath(root + "/bin")
	p.env = append(p.env, "XDG_STATE_HOME="+t.TempDir())
	p.write("init.lua", p.sample("vim.lsp"))
	want := p.replaced(p.read("main.go"), "--all", "`all`")

	out := p.ok(nvim, "--headless", "--clean", "-n", "-u", "init.lua", "-l", root+"/integration/testdata/quickfix.lua", "main.go")
	p.expect(out, "12: ERROR spelling/flag: hive.list:", "11: INFO wording/summary-style")
	if diff := cmp.Diff(want, p.read("main.go")); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
