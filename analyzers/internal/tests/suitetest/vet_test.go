package suitetest

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/internal/samples"
	"github.com/rtakit/rta/sdk/plugin"
)

// vetLine parts a finding around the call path, which only go vet puts into the message.
var vetLine = regexp.MustCompile(`^(?:\./)?(\S+\.go:\d+:\d+: .*?)(?: \[[^ ]+(?: → [^ ]+)*\])?( \([a-z/-]+\))\n`)

func TestGoVetReportsTheSameErrors(t *testing.T) {
	if testing.Short() {
		t.Skip("runs go vet on every sample")
	}
	tool := filepath.Join(scratch, "rtavet")
	if out, err := exec.Command("go", "build", "-buildvcs=false", "-o", tool, "github.com/rtakit/rta/cmd/rtavet").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	for _, name := range samples.Names() {
		t.Run(name, func(t *testing.T) {
			dir := samples.Stage(t, name).Dir
			want := errorLines(dir, check(t, driver.Config{Dir: dir}))

			vet := exec.Command("go", "vet", "-vettool="+tool, "./...")
			vet.Dir = dir
			out, err := vet.CombinedOutput()
			if (err != nil) != (len(want) > 0) {
				t.Errorf("go vet ends with %v, for %d errors:\n%s", err, len(want), out)
			}
			if diff := cmp.Diff(want, vetLines(string(out))); diff != "" {
				t.Errorf("-rtavet +go vet:\n%s", diff)
			}
		})
	}
}

// errorLines lists the errors, and the one note that every driver reports.
// It leaves out the files that build constraints exclude, which go vet does not hand to a tool.
func errorLines(dir string, report *driver.Report) (lines []string) {
	for _, f := range report.Findings {
		loud := f.Severity == plugin.SeverityError || strings.Contains(f.Message, "no capability of the plugin is resolved")
		if file := driver.Relative(dir, f.Position.Filename); loud && !strings.HasSuffix(file, "_plan9.go") {
			lines = append(lines, fmt.Sprintf("%s:%d:%d: %s (%s)", file, f.Position.Line, f.Position.Column, f.Message, f.Rule))
		}
	}
	slices.Sort(lines)
	return lines
}

func vetLines(out string) (lines []string) {
	for line := range strings.Lines(out) {
		if match := vetLine.FindStringSubmatch(line); match != nil {
			lines = append(lines, match[1]+match[2])
		}
	}
	slices.Sort(lines)
	return lines
}
