package difftest

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/analyzers/internal/tests/testtree"
	"github.com/rtakit/rta/sdk/plugin"
)

var markName = regexp.MustCompile(`mark\d+`)

// Each handler is run for real with every setting of its inputs, so the files that its dry runs write are all that they can.
func TestDryRunErrorsAreTheWritesThatHappen(t *testing.T) {
	t.Setenv("RTAVET_CACHE", t.TempDir())
	g := parseGrammar(testtree.Read(t, "testdata", "grammar.txt") + testtree.Read(t, "testdata", "handlers.txt"))
	var happened, certain int
	for from, end := *firstSeed, *firstSeed+*programs; from < end; from += batch {
		dir := writePrograms(t, g, "handler", from, min(from+batch, end))
		written, reported := marksWritten(t, dir), marksReported(t, dir)
		for mark, f := range reported {
			if f.Severity == plugin.SeverityError && !written[mark] {
				t.Errorf("%v: false error: no dry run gets to %s", f.Position, mark)
			}
		}
		for mark := range written {
			if f, ok := reported[mark]; !ok {
				t.Errorf("missed: a dry run gets to %s", mark)
			} else if f.Severity == plugin.SeverityError {
				certain++
			}
		}
		happened += len(written)
	}
	t.Logf("%d of the %d writes that happen are errors", certain, happened)
	if certain*100 < happened*95 {
		t.Error("that is under 95%")
	}
}

func marksWritten(t *testing.T, dir string) map[string]bool {
	marks := t.TempDir()
	run(t, dir, []string{"MARKS=" + marks})
	files, err := os.ReadDir(marks)
	if err != nil || len(files) == 0 {
		t.Fatalf("no handler wrote a file: %v", err)
	}
	written := map[string]bool{}
	for _, file := range files {
		written[file.Name()] = true
	}
	return written
}

func marksReported(t *testing.T, dir string) map[string]driver.Finding {
	report, err := driver.Check(t.Context(), driver.Config{Dir: dir}, "./p...")
	if err != nil {
		t.Fatal(err)
	}
	reported := map[string]driver.Finding{}
	for _, f := range report.Findings {
		if mark := markName.FindString(f.Line); mark != "" && strings.HasPrefix(f.Rule, "dryrun/") {
			reported[filepath.Base(filepath.Dir(f.Position.Filename))+mark] = f
		}
	}
	return reported
}
