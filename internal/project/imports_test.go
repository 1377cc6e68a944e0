package project_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/mod/modfile"
	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/packages"

	"github.com/rtakit/rta/analyzers"
	"github.com/rtakit/rta/internal/samples"
)

const module = "github.com/rtakit/rta/"

func load(t *testing.T, pattern string) []*packages.Package {
	t.Helper()
	loaded, err := packages.Load(&packages.Config{Dir: samples.Root(), Mode: packages.NeedName | packages.NeedFiles | packages.NeedImports | packages.NeedDeps}, pattern)
	if err != nil || len(loaded) == 0 || packages.PrintErrors(loaded) > 0 {
		t.Fatalf("loading %s: %v", pattern, err)
	}
	return loaded
}

// layer returns a package's place in the order of imports, or -1 if it has none.
func layer(path string) int {
	inside, ours := strings.CutPrefix(path, module)
	if !ours {
		return -1
	}
	top, _, _ := strings.Cut(strings.TrimPrefix(inside, "internal/"), "/")
	return slices.Index([]string{"sdk", "spelling", "analyzers", "sdktest", "host", "cmd"}, top)
}

func TestImportsPointDown(t *testing.T) {
	for _, pkg := range load(t, "./...") {
		for imported := range pkg.Imports {
			if own := layer(pkg.PkgPath); own >= 0 && layer(imported) > own {
				t.Errorf("%s imports %s", pkg.PkgPath, imported)
			}
		}
	}
}

func TestProgramsLinkOnlyWhatTheyNeed(t *testing.T) {
	for root, unwanted := range map[string][]string{
		"./examples/hive": {module + "spelling", module + "analyzers", module + "sdktest", module + "internal/host", "golang.org/x/tools"},
		"./cmd/rtavet":    {"google.golang.org/grpc", "github.com/modelcontextprotocol", "charm.land", "github.com/charmbracelet"},
	} {
		for pkg := range packages.Postorder(load(t, root)) {
			if slices.ContainsFunc(unwanted, func(prefix string) bool { return strings.HasPrefix(pkg.PkgPath, prefix) }) {
				t.Errorf("%s links %s", root, pkg.PkgPath)
			}
		}
	}
}

func TestTheManualListsEveryPackageThatCanBeImported(t *testing.T) {
	page, err := os.ReadFile(filepath.Join(samples.Root(), "docs", "architecture.md"))
	if err != nil {
		t.Fatal(err)
	}
	_, section, _ := strings.Cut(string(page), "## What is stable")
	section, _, _ = strings.Cut(section, "\n## ")
	for _, pkg := range load(t, "./...") {
		path := strings.TrimPrefix(pkg.PkgPath, module)
		isAnalyzer := slices.ContainsFunc(analyzers.Suite(), func(a *analysis.Analyzer) bool { return path == "analyzers/"+a.Name })
		if slices.ContainsFunc(pkg.GoFiles, hasCode) && pkg.Name != "main" && !strings.Contains(path, "internal/") && !isAnalyzer && !strings.Contains(section, "`"+path+"`") {
			t.Errorf("%s is neither internal nor listed", path)
		}
	}
}

// go install refuses a module that has one.
func TestRootModuleHasNoReplace(t *testing.T) {
	content, err := os.ReadFile(filepath.Join(samples.Root(), "go.mod"))
	if err != nil {
		t.Fatal(err)
	}
	file, err := modfile.Parse("go.mod", content, nil)
	if err != nil || len(file.Replace) > 0 {
		t.Errorf("go.mod has a replace, or does not parse: %v", err)
	}
}

func hasCode(file string) bool { return filepath.Base(file) != "doc.go" }
