package suitetest

import (
	"bytes"
	"encoding/gob"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/checker"
	"golang.org/x/tools/go/packages"

	"github.com/rtakit/rta/analyzers"
)

// Under go vet every fact goes into the build cache. Here each package imports all before it,
// so that code carried once for each way to it would grow exponentially.
func TestFactsStayInProportionToTheSource(t *testing.T) {
	var archive, imports strings.Builder
	for i := range 14 {
		fmt.Fprintf(&archive, "-- l%[1]d/l.go --\npackage l%[1]d\n%[2]s\nfunc Name() string { return \"layer %[1]d\" }\n", i, &imports)
		fmt.Fprintf(&imports, "import _ \"example.com/p/l%d\"\n", i)
	}
	archive.WriteString("-- main.go --\n" + strings.Replace(flagged, "\n", "\n"+imports.String(), 1))
	loaded, err := packages.Load(&packages.Config{Mode: packages.LoadAllSyntax | packages.NeedModule, Dir: module(t, archive.String())}, ".")
	if err != nil {
		t.Fatal(err)
	}
	graph, err := checker.Analyze([]*analysis.Analyzer{analyzers.Code}, loaded, nil)
	if err != nil {
		t.Fatal(err)
	}
	layers := 0
	for action := range graph.All() {
		size := ownFactSize(t, action)
		switch pkg := action.Package; {
		case (pkg.Module == nil || pkg.Name == "main") && size > 0:
			t.Errorf("%s has a fact that nothing can use", pkg.PkgPath)
		case strings.HasPrefix(pkg.PkgPath, "example.com/p/l") && size > 0:
			if layers++; size > 5*archive.Len() {
				t.Errorf("%s has a fact of %d bytes, for %d of source", pkg.PkgPath, size, archive.Len())
			}
		}
	}
	if layers != 14 {
		t.Errorf("%d of 14 packages have a fact", layers)
	}
}

func ownFactSize(t *testing.T, action *checker.Action) int {
	var encoded bytes.Buffer
	for _, fact := range action.AllPackageFacts() {
		if fact.Package == action.Package.Types {
			if err := gob.NewEncoder(&encoded).Encode(fact.Fact); err != nil {
				t.Fatal(err)
			}
		}
	}
	return encoded.Len()
}
