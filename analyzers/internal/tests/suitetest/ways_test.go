package suitetest

import (
	"fmt"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/analyzers/finding"
	"github.com/rtakit/rta/analyzers/internal/tests/testtree"
)

const wayTemplate = `func main() {
	sdk.Serve(plugin.Plugin{Name: "p", Summary: "One case", Capabilities: []plugin.Capability{{
		ID: "p.try", Summary: "Try it", Safety: plugin.%s, Run: run, Inputs: []plugin.Field{{Name: "in", Type: plugin.String, Local: true}},
	}}})
}

func run(ctx context.Context, req plugin.Request) (view.View, error) {
	in, out := req.String("in"), ""
	%s
	return view.Text{Body: in + out}, nil
}

%s
`

const wayImports = `bufio bytes cmp container/list context database/sql encoding/json errors flag fmt io io/fs log log/slog maps math net net/http net/url os os/exec
	path/filepath reflect regexp slices sort strconv strings sync sync/atomic time
	github.com/this-is-tobi/rta/pkg/plugin github.com/this-is-tobi/rta/pkg/sdk github.com/this-is-tobi/rta/pkg/view`

// toil takes enough steps for the function that it is in to be worth a shortcut.
const toil = `for i := range 50 { for range 40 { i++ } }`

func TestEachWayToAWriteGetsItsVerdict(t *testing.T) {
	var archive strings.Builder
	ways := map[string]string{}
	for _, way := range regexp.MustCompile(`(?m)^(\w+) (\w+) (.*)`).FindAllStringSubmatch(testtree.Read(t, "testdata", "ways.txt"), -1) {
		body, declarations, _ := strings.Cut(strings.ReplaceAll(way[3], "TOIL", toil), "|||")
		name, code := fmt.Sprint("way", len(ways)), fmt.Sprintf(wayTemplate, way[2], body, declarations)
		fmt.Fprintf(&archive, "-- %s/main.go --\npackage main\n", name)
		for imported := range strings.FieldsSeq(wayImports) {
			if regexp.MustCompile(`\b` + path.Base(imported) + `\.[A-Z]`).MatchString(code) {
				fmt.Fprintf(&archive, "import %q\n", imported)
			}
		}
		archive.WriteString(code)
		ways[name] = way[0]
	}
	report := check(t, driver.Config{Dir: module(t, archive.String())})
	if len(report.Plugins) != len(ways) {
		t.Fatalf("%d plugins for %d ways", len(report.Plugins), len(ways))
	}
	for _, p := range report.Plugins {
		way := ways[path.Base(p.Package)]
		verified, faulty := p.Count(finding.Verified) == 1, p.Count(finding.Faulty) == 1
		if want, _, _ := strings.Cut(way, " "); !map[string]bool{"verified": verified, "noticed": !verified, "error": faulty, "passes": !faulty}[want] {
			t.Errorf("want %s\ngot %+v", way, p.Handlers)
		}
	}
}
