package mutation

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/library"
	"github.com/rtakit/rta/analyzers/internal/effects/library/index"
	"github.com/rtakit/rta/analyzers/internal/load/diskcache"
	"github.com/rtakit/rta/analyzers/internal/load/golist"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
	"github.com/rtakit/rta/internal/samples"
)

const courier = "example.com/courier"

func sampleDir(name string) string { return filepath.Join(samples.Root(), "testdata", "plugins", name) }

// indexOf lists the libraries of a sample's package, and gives the test an empty cache.
func indexOf(t *testing.T, dir, pattern string) *index.Index {
	t.Helper()
	t.Setenv(diskcache.Variable, t.TempDir())
	graph, err := golist.Command{Dir: dir}.List(t.Context(), pattern)
	if err != nil {
		t.Fatal(err)
	}
	x := &index.Index{Packages: map[string]*index.Package{}}
	for _, p := range graph.Packages {
		if p.ImportPath == index.Anchor {
			x.Standard = filepath.Dir(p.Dir)
		} else if !p.Standard {
			x.Packages[p.ImportPath] = &index.Package{Path: p.ImportPath, Dir: p.Dir, Skipped: p.IgnoredGoFiles, Imports: p.Imports, Key: diskcache.Key{}.Derive(p.Dir)}
		}
	}
	return x
}

func TestVerdictsFromSource(t *testing.T) {
	table := New(indexOf(t, sampleDir("post"), "."), nil)
	verdicts{
		"a constant picks the branch": {method(nil, courier, "Parcels", "Get", nil, "?"), ""},
		"the other branch":            {method(nil, courier, "Parcels", "Stamp", nil, "?"), "error: sends an HTTP PUT (Parcels.Stamp)"},
		"a verb at the end":           {method(nil, courier, "Parcels", "ParcelDestroy", nil, "?"), "error: sends an HTTP POST (Parcels.ParcelDestroy) [no undo]"},
		"unknown options":             {method(nil, courier, "Parcels", "Create", nil, nil), "maybe: sends an HTTP POST (Parcels.Create)"},
		"a request of unknown method": {method(nil, courier+"/transport", "Request", "Do", nil), "unverified: calls Request.Do, whose source does not show whether it writes"},
		"a function type":             {method(nil, courier, "Track", external.FuncValue, nil, "?"), "error: sends an HTTP PUT (courier.Track)"},
		"a function in a variable":    {function(courier+"/store", "Remove", "?"), "maybe: calls store.Remove, which is named like a write [removes]"},
		"not declared":                {function(courier, "Gone"), "unverified: calls courier.Gone, which could not be read: its source does not declare it"},
	}.hold(t, table)
	if !table.Inert(ir.NewCallee(courier+"/transport", "Request", "Path")) {
		t.Error("a link of a builder is not inert")
	}
}

func TestUsesPassThroughSummaries(t *testing.T) {
	table := New(indexOf(t, sampleDir("post"), "."), nil)
	for _, c := range []struct {
		call external.Call
		want []string
	}{
		{function(courier+"/store", "Label", "a?"), []string{fmt.Sprint(external.FilePath, " a? write")}},
		{function(courier+"/store", "Slip", "b?"), []string{fmt.Sprint(external.FilePath, " b? read")}},
		{function(courier+"/store", "Fetch", nil, "SELECT ?"), []string{fmt.Sprint(external.Statement, " SELECT ? ")}},
		{method(nil, "os", "Root", "Remove", "?"), nil},
	} {
		var got []string
		for _, use := range table.Judge(c.call).Uses {
			got = append(got, fmt.Sprint(use.Kind, " ", strings.ReplaceAll(use.Value.Text(), external.Hole, "?"), " ", use.Detail))
		}
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", c.call.Name, diff)
		}
	}
}

func TestSummariesComeFromTheCacheUntilTheKeyChanges(t *testing.T) {
	x, stamp := indexOf(t, sampleDir("post"), "."), method(nil, courier, "Parcels", "Stamp", nil, "?")
	want := spelled(New(x, nil).Judge(stamp))
	x.Packages[courier].Dir = t.TempDir()
	if got := spelled(New(x, nil).Judge(stamp)); got != want {
		t.Errorf("without the source, got %q, want %q", got, want)
	}
	x.Packages[courier].Key[0]++
	if got := New(x, nil).Judge(stamp); got.Certainty != external.Unknown {
		t.Errorf("a new version without source is %q, want it unverified", spelled(got))
	}
}

func TestNoSummaryOmitsAMethodThatIsReallySent(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles two large client libraries, and calls every method")
	}
	record := exec.CommandContext(t.Context(), "go", "run", "./record")
	record.Dir, record.Stderr = sampleDir("libraries"), t.Output()
	out, err := record.Output()
	var calls []struct {
		library.Func
		Sent []string
	}
	if err != nil || json.Unmarshal(out, &calls) != nil {
		t.Fatalf("%v\n%.300s", err, out)
	}
	table, sent, exact := New(indexOf(t, record.Dir, "./record"), nil), map[string]int{}, 0
	for _, c := range calls {
		if len(c.Sent) == 0 {
			continue
		}
		sent[c.Package]++
		op := table.operationOf(external.Call{Package: c.Package, Type: c.Type, Name: c.Name})
		methods := op.methods()
		for _, name := range c.Sent {
			if !slices.ContainsFunc(methods, func(m library.Method) bool { return m.Name == name }) {
				t.Errorf("%s sent %s, and its summary has %v", op.display(), name, methods)
			}
		}
		if len(methods) == len(c.Sent) {
			exact++
		}
	}
	t.Logf("of %d methods, these sent a request: %v; %d summaries have no other method", len(calls), sent, exact)
	for pkg, n := range sent {
		if len(sent) != 2 || n < 800 {
			t.Errorf("only %d methods of %s sent a request, in %d clients", n, pkg, len(sent))
		}
	}
}
