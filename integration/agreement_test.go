package integration

import (
	"encoding/json"
	"fmt"
	"go/token"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rtakit/rta/internal/samples"
)

// TestDriversAgree holds go vet, golangci-lint and gopls to what the standalone command finds in each sample, notes included.
func TestDriversAgree(t *testing.T) {
	t.Parallel()
	for _, name := range samples.Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			sample, p := samples.Stage(t, name), newProject(t)
			p.dir = sample.Dir
			want := p.fromRtavet()
			if len(want) == 0 && slices.ContainsFunc(sample.Markers, func(m samples.Marker) bool { return m.Kind == samples.Error }) {
				t.Fatal("rtavet found nothing to agree on")
			}
			slices.Sort(want)
			for driver, got := range map[string][]string{"go vet": p.fromVet(), "golangci-lint": p.fromGolangci(), "gopls": p.fromGopls()} {
				slices.Sort(got)
				if diff := cmp.Diff(want, got); diff != "" {
					t.Errorf("(-rtavet +%s):\n%s", driver, diff)
				}
			}
		})
	}
}

// trail is the way from a handler, which only the drivers with no other place for it put in the message.
var trail = regexp.MustCompile(` \[[^]]*\]( \(\S+\))$`)

func withoutTrail(message string) string { return trail.ReplaceAllString(message, "$1") }

// finding words one as every driver can, with its rule at the end of the message.
func (p *project) finding(at token.Position, message string) string {
	return fmt.Sprintf("%s:%d:%d: %s", strings.TrimPrefix(p.path(at.Filename), p.dir+"/"), at.Line, at.Column, message)
}

// decode reads the JSON values that a command prints, whatever its exit code.
func decode[T any](p *project, args ...string) (values []T) {
	p.Helper()
	var stderr strings.Builder
	cmd := p.command(args...)
	cmd.Stderr = &stderr
	out, _ := cmd.Output()
	for stream := json.NewDecoder(strings.NewReader(string(out))); ; {
		var value T
		if err := stream.Decode(&value); err == io.EOF && len(values) > 0 {
			return values
		} else if err != nil {
			p.Fatalf("%s: %v:\n%s%s", args, err, out, &stderr)
		}
		values = append(values, value)
	}
}

// files lists the Go files that the go command puts under one of its names.
func (p *project) files(kind string) []string {
	out := p.ok("go", "list", "-f", `{{range .`+kind+`}}{{$.Dir}}/{{.}}{{"\n"}}{{end}}`, "./...")
	return strings.FieldsFunc(out, func(r rune) bool { return r == '\n' })
}

// fromRtavet leaves out what no other driver can know: the files that are not built, and that a waiver is stale.
func (p *project) fromRtavet() (found []string) {
	type report struct {
		Findings []struct {
			File, Message, Rule string
			Line, Column        int
		}
	}
	excluded := p.files("IgnoredGoFiles")
	for _, f := range decode[report](p, built(p, "rtavet"), "-format", "json")[0].Findings {
		if !slices.Contains(excluded, p.path(f.File)) && !strings.HasSuffix(f.Rule, "/stale-waiver") {
			found = append(found, p.finding(token.Position{Filename: f.File, Line: f.Line, Column: f.Column}, f.Message+" ("+f.Rule+")"))
		}
	}
	return found
}

func (p *project) fromVet() (found []string) {
	type byPackageAndAnalyzer map[string]map[string][]struct{ Posn, Message string }
	for _, packages := range decode[byPackageAndAnalyzer](p, "go", "vet", "-vettool="+built(p, "rtavet"), "-json", "-notes", "./...") {
		for _, analyzers := range packages {
			for _, diagnostics := range analyzers {
				for _, d := range diagnostics {
					found = append(found, strings.TrimPrefix(d.Posn, p.dir+"/")+": "+withoutTrail(d.Message))
				}
			}
		}
	}
	return found
}

func (p *project) fromGolangci() (found []string) {
	type report struct {
		Issues []struct {
			Text string
			Pos  token.Position
		}
	}
	p.withGolangci().edit(".golangci.yml", "notes: false", "notes: true")
	for _, issue := range decode[report](p, built(p, "rta-golangci-lint"), "run", "--allow-parallel-runners", "--output.json.path=stdout", "--show-stats=false")[0].Issues {
		found = append(found, p.finding(issue.Pos, withoutTrail(strings.TrimPrefix(issue.Text, "note: "))))
	}
	return found
}

func (p *project) fromGopls() (found []string) {
	e, files := p.editor(nil), slices.Concat(p.files("GoFiles"), p.files("CgoFiles"), p.files("TestGoFiles"))
	for _, file := range files {
		e.Set(file, p.read(file))
	}
	for _, file := range files {
		for _, d := range ours(e.Diagnostics(file)) {
			text := p.read(file)
			offset := d.Range.Start.Offset(text)
			at := token.Position{Filename: file, Line: d.Range.Start.Line + 1, Column: offset - strings.LastIndex(text[:offset], "\n")}
			found = append(found, p.finding(at, d.Message+" ("+d.Code+")"))
		}
	}
	return found
}
