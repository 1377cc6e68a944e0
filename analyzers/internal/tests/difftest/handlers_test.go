package difftest

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/analyzers/finding"
	"github.com/rtakit/rta/analyzers/internal/effects"
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/tests/testtree"
	"github.com/rtakit/rta/sdk/plugin"
)

var markName = regexp.MustCompile(`mark\d+`)

// Each handler is run for real with every setting of its inputs, so the files that its dry runs write are all that they can.
func TestDryRunErrorsAreTheWritesThatHappen(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles and runs generated programs")
	}
	holdHandlers(t, 95, "grammar.txt", "handlers.txt")
}

// Many of these shapes are past what the interpreter follows exactly, so fewer writes are errors. None may be missed.
func TestNoWriteHappensInAVerifiedHandler(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles and runs generated programs")
	}
	holdHandlers(t, 50, "grammar.txt", "handlers.txt", "shapes.txt", "shortcuts.txt")
}

func holdHandlers(t *testing.T, leastPercent int, files ...string) {
	var rules string
	for _, file := range files {
		rules += testtree.Read(t, "testdata", file)
	}
	g, caches := parseGrammar(rules), t.TempDir()
	var total tally
	for from, end := *firstSeed, *firstSeed+*programs; from < end; from += batch {
		dir := writePrograms(t, from, g.handlers(t, from, min(from+batch, end)))
		written := marksWritten(t, dir)
		t.Setenv("RTAVET_CACHE", filepath.Join(caches, "default"))
		total.hold(t, marksReported(t, dir), written)

		// The cache does not know of the bounds.
		bound := 1 + from/batch%2
		t.Setenv("RTAVET_CACHE", filepath.Join(caches, strconv.Itoa(bound)))
		effects.Bounds = value.Bounds{
			Alternatives: bound, Callables: bound, Members: bound, Nesting: bound, Passes: bound, Rounds: bound, Recursion: bound, Calls: 2 + 4*(bound-1),
		}
		lowered := marksReported(t, dir)
		effects.Bounds = value.DefaultBounds
		t.Run(fmt.Sprint("every bound at ", bound), func(t *testing.T) { new(tally).hold(t, lowered, written) })
	}
	t.Logf("%+v", total)
	if total.errors*100 < total.writes*leastPercent {
		t.Errorf("under %d%% of the writes are errors", leastPercent)
	}
	if total.excused*100 > total.writes*mostPercentExcused {
		t.Errorf("over %d%% of the writes have no finding of their own", mostPercentExcused)
	}
}

// marks is what was reported of the programs in a directory.
type marks struct {
	// gravest holds the finding on each mark, by its program's name and its own.
	gravest map[string]driver.Finding
	// unfollowed holds the programs with a note that some call was not followed, and verified those that are called so.
	unfollowed, verified map[string]bool
}

// mostPercentExcused keeps the analyzers from passing by giving up.
const mostPercentExcused = 2

// tally counts the writes that happen, those that are errors, those that only a note
// on an unfollowed call stands for, and the handlers that are verified.
type tally struct{ writes, errors, excused, verified int }

func (n *tally) hold(t *testing.T, reported marks, written map[string]bool) {
	n.writes, n.verified = n.writes+len(written), n.verified+len(reported.verified)
	for mark, f := range reported.gravest {
		if f.Severity == plugin.SeverityError && !written[mark] {
			t.Errorf("%v: false error: no dry run gets to %s", f.Position, mark)
		}
	}
	for mark := range written {
		program, _, _ := strings.Cut(mark, "mark")
		switch f, found := reported.gravest[mark]; {
		case reported.verified[program], !found && !reported.unfollowed[program]:
			t.Errorf("missed: a dry run gets to %s", mark)
		case f.Severity == plugin.SeverityError:
			n.errors++
		case !found:
			n.excused++
		}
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

func marksReported(t *testing.T, dir string) marks {
	report, err := driver.Check(t.Context(), driver.Config{Dir: dir}, "./p...")
	if err != nil {
		t.Fatal(err)
	}
	reported := marks{map[string]driver.Finding{}, map[string]bool{}, map[string]bool{}}
	for _, f := range report.Findings {
		program := strings.TrimSuffix(filepath.Base(f.Position.Filename), ".go")
		mark := program + markName.FindString(f.Line)
		switch {
		case strings.Contains(f.Message, interp.Failure):
			t.Errorf("%v: %s", f.Position, f.Message)
		case f.Rule == "coverage/unfollowed":
			reported.unfollowed[program] = true
		case mark != program && strings.HasPrefix(f.Rule, "dryrun/") && reported.gravest[mark].Severity != plugin.SeverityError:
			reported.gravest[mark] = f
		}
	}
	for _, p := range report.Plugins {
		for _, h := range p.Handlers {
			if h.Verdict == finding.Verified {
				reported.verified[strings.TrimPrefix(h.ID, "p.")] = true
			}
		}
	}
	return reported
}
