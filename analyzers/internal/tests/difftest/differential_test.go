package difftest

import (
	"flag"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/analyzers/internal/tests/testtree"
	"github.com/rtakit/rta/sdk/plugin"
)

var (
	programs  = flag.Int("programs", 60, "how many programs to generate")
	firstSeed = flag.Int("seed", 0, "the seed of the first")
	keep      = flag.String("keep", "", "a directory to write the programs to, and leave them in")
)

// batch is how many programs are linked into one binary.
const batch = 250

func TestInterpreterAgreesWithGo(t *testing.T) {
	resolved := differ(t, testtree.Read(t, "testdata", "grammar.txt"), "LUCK=")
	t.Logf("%d of %d programs resolve fully", resolved, *programs)
	if resolved*100 < *programs*99 {
		t.Error("that is under 99%")
	}
}

// These programs read the environment, so a value that the interpreter claims to know has to be the same in every run.
func TestKnownValuesHoldWhateverTheUnknownsAre(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles and runs generated programs")
	}
	rules := testtree.Read(t, "testdata", "grammar.txt") + testtree.Read(t, "testdata", "unknowns.txt")
	if differ(t, rules, "LUCK=00000000", "LUCK=11111111", "LUCK=01010110", "LUCK=10101001", "LUCK=00110001") == *programs {
		t.Error("no program has an unknown part")
	}
}

// differ runs each program once for each value of LUCK, and counts those that have no unknown part.
func differ(t *testing.T, rules string, lucks ...string) (resolved int) {
	t.Setenv("RTAVET_CACHE", t.TempDir())
	g := parseGrammar(rules)
	for from, end := *firstSeed, *firstSeed+*programs; from < end; from += batch {
		dir := writePrograms(t, from, g.declarations(t, from, min(from+batch, end)))
		runs := run(t, dir, lucks)
		for _, d := range evaluate(t, dir) {
			compare(t, d, runs)
			if d.Served && len(d.Unknown) == 0 {
				resolved++
			} else if d.Served && len(lucks) == 1 {
				t.Logf("%s: unknown: %q", d.Package, d.Unknown)
			}
		}
	}
	return resolved
}

func compare(t *testing.T, d driver.Declaration, runs []map[string]plugin.Plugin) {
	name := path.Base(strings.TrimSuffix(d.Package, "/serve"))
	for i, live := range runs {
		diff := cmp.Diff(live[name], d.Value, cmpopts.EquateEmpty(), cmpopts.IgnoreTypes(plugin.Handler(nil)), ignoreUnknown(d.Unknown))
		if diff != "" {
			t.Errorf("%s, run %d, unknown %q, -real +evaluated:\n%s", d.Package, i, d.Unknown, diff)
			return
		}
	}
}

// ignoreUnknown skips each unknown value. An unknown element stands for any number, so it hides its whole list.
func ignoreUnknown(unknown []plugin.ValuePath) cmp.Option {
	return cmp.FilterPath(func(steps cmp.Path) bool {
		here := valuePath(steps)
		return slices.ContainsFunc(unknown, func(u plugin.ValuePath) bool {
			index, under := strings.CutPrefix(string(u), string(here)+"[")
			return u == here || under && strings.Index(index, "]") == len(index)-1
		})
	}, cmp.Ignore())
}

func valuePath(steps cmp.Path) (p plugin.ValuePath) {
	for _, step := range steps {
		switch step := step.(type) {
		case cmp.StructField:
			p = p.Field(step.Name())
		case cmp.SliceIndex:
			_, evaluated := step.SplitKeys()
			p = p.Index(evaluated)
		case cmp.MapIndex:
			p = p.Key(step.Key().String())
		}
	}
	return p
}
