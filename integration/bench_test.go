package integration

import (
	"testing"

	"github.com/rtakit/rta/bench/generate"
	"github.com/rtakit/rta/integration/lsp"
	"github.com/rtakit/rta/internal/turns"
)

// BenchmarkGopls times the way from an edit to its diagnostics in a plugin of 2,000 lines, beside stock gopls.
// By default gopls waits a second before it analyzes, and the manual suggests 100ms. With no wait, the ratio is that of the work alone.
func BenchmarkGopls(b *testing.B) {
	p := newGenerated(b)
	stock := b.TempDir() + "/gopls"
	p.ok("go", "build", "-C", root+"/cmd/gopls", "-o", stock, "golang.org/x/tools/gopls")
	p.withoutTelemetry()
	for _, delay := range []string{"1s", "100ms", "0s"} {
		b.Run("delay="+delay, func(b *testing.B) {
			p, settings := &project{b, p.dir, p.env}, lsp.Object{"diagnosticsDelay": delay}
			race(b, "stock", p.typing(p.editor(settings), 1), p.typing(lsp.Start(b, p.command(stock), settings), 0))
		})
	}
}

// typing returns a function that types a new mistake, for which the server must have this many findings.
func (p *project) typing(e *lsp.Editor, findings int) func() {
	path, saved := p.path(generate.Handler.File), p.read(generate.Handler.File)
	return func() {
		e.Set(path, generate.Handler.Apply(saved, " --limit"))
		if got := ours(e.Diagnostics(path)); len(got) != findings {
			p.Fatalf("want %d findings, got %+v", findings, got)
		}
	}
}

// withoutTelemetry keeps stock gopls from starting a second process.
func (p *project) withoutTelemetry() {
	config := p.TempDir()
	p.env = append(p.env, "GOENV="+p.goEnv("GOENV"), "XDG_CONFIG_HOME="+config)
	p.write(config+"/go/telemetry/mode", "off")
}

// BenchmarkGolangci times the standard linters after an edit, with and without ours.
func BenchmarkGolangci(b *testing.B) {
	p := newGenerated(b).withGolangci()
	saved := p.read(generate.Handler.File)
	lint := func(args ...string) func() {
		return func() {
			p.write(generate.Handler.File, generate.Handler.Apply(saved, ""))
			p.lint(0, append(args, "--default=standard", "--issues-exit-code=0")...)
		}
	}
	race(b, "without", lint(), lint("--disable=rtavet"))
}

func newGenerated(b *testing.B) *project {
	p := newProject(b)
	p.must(generate.Plugin{Name: "store", Capabilities: 40, Seed: 1}.Write(p.dir, root))
	return p
}

func race(b *testing.B, baseName string, rta, base func()) {
	turns.Race(b, map[string]turns.Contender{"rta": turns.Timed(rta), baseName: turns.Timed(base)}).Report("rta", "rta/"+baseName)
}
