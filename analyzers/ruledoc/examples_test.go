package ruledoc_test

import (
	"fmt"
	"go/format"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/analyzers/internal/tests/testtree"
	"github.com/rtakit/rta/analyzers/ruledoc"
	"github.com/rtakit/rta/internal/samples"
)

// TestExamples makes a package of each example, and checks them all in one run.
func TestExamples(t *testing.T) {
	dir := testtree.New(t, "")
	samples.WriteModule(t, dir, "example.com/hive")
	testtree.Write(t, dir, fmt.Sprintf("-- go.mod --\n%s\nrequire %s v0.0.0\nreplace %[2]s => %q\n",
		testtree.Read(t, dir, "go.mod"), "github.com/this-is-tobi/rta", filepath.Join(samples.Root(), "testdata", "upstream")))
	for _, r := range ruledoc.All() {
		sdk := strings.NewReplacer()
		if strings.Contains(r.ID, "/upstream-") {
			sdk = strings.NewReplacer(`rtakit/rta/sdk"`, `this-is-tobi/rta/pkg/sdk"`, "rtakit/rta/sdk/", "this-is-tobi/rta/pkg/")
		}
		testtree.Write(t, filepath.Join(dir, r.ID, "failing"), sdk.Replace(program(t, r.Failing)))
		testtree.Write(t, filepath.Join(dir, r.ID, "passing"), sdk.Replace(program(t, r.Passing)))
	}
	t.Setenv("RTAVET_CACHE", "off")
	report, err := driver.Check(t.Context(), driver.Config{Dir: dir})
	if err != nil {
		t.Fatal(err)
	}
	found := map[string][]driver.Finding{}
	for _, f := range report.Findings {
		pkg := filepath.ToSlash(driver.Relative(dir, filepath.Dir(f.Position.Filename)))
		found[pkg] = append(found[pkg], f)
	}
	for _, r := range ruledoc.All() {
		isIt := func(f driver.Finding) bool { return f.Rule == r.ID && f.Severity == r.Severity }
		if got := found[r.ID+"/failing"]; !slices.ContainsFunc(got, isIt) {
			t.Errorf("%s: the failing example should get this %s, and got:%s", r.ID, r.Severity, describe(got))
		}
		if got := found[r.ID+"/passing"]; len(got) > 0 {
			t.Errorf("%s: the passing example got:%s", r.ID, describe(got))
		}
	}
}

func describe(findings []driver.Finding) (text string) {
	for _, f := range findings {
		text += fmt.Sprintf("\n\t%s: %s (%s)", f.Severity, f.Message, f.Rule)
	}
	return text
}

// given is what the examples take for granted.
const given = `
var list = plugin.Capability{
	ID: "hive.list", Summary: "List the hives", Safety: plugin.Read, Run: run,
	Inputs: []plugin.Field{{Name: "limit", Type: plugin.Int, Help: "the most to list"}},
}

func run(_ context.Context, req plugin.Request) (view.View, error) {
	return view.Text{Body: fmt.Sprint(len(req.Values()))}, nil
}
`

// program returns an archive of the plugin that an example is part of.
func program(t *testing.T, example string) string {
	if strings.HasPrefix(example, "func register(") {
		return "-- main.go --\n" + file(t, example+"\n"+givenToServers)
	}
	example, test, hasTest := strings.Cut(example, "\n\n// In a test file.\n")
	archive := "-- main.go --\n" + file(t, withMain(example)+"\n"+given)
	if hasTest {
		archive += "-- main_test.go --\n" + file(t, test+"\n")
	}
	return archive
}

func withMain(example string) string {
	serving := func(p string) string { return "\n\nfunc main() {\n\tsdk.Serve(" + p + ")\n}" }
	declared := "var example = " + example
	switch opening, _, _ := strings.Cut(example, "{"); {
	case opening == "func main() ":
		return example
	case opening == "plugin.Plugin":
		return declared + serving("example")
	case opening == "plugin.Capability" && strings.Contains(example, `ID: "hive.list"`):
		return declared + serving(hive("example"))
	case opening == "plugin.Capability":
		return declared + serving(hive("example, list"))
	case opening == "plugin.Field":
		return declared + serving(hive(`{ID: "hive.show", Summary: "Show a hive", Safety: plugin.Read, Run: run, Inputs: []plugin.Field{example}}`))
	}
	return example + serving(hive("list"))
}

func hive(capabilities string) string {
	return `plugin.Plugin{Name: "hive", Summary: "Keep bees", Capabilities: []plugin.Capability{` + capabilities + "}}"
}

// givenToServers is what an example of an MCP server may use.
const givenToServers = `
var readOnly = &mcp.ToolAnnotations{ReadOnlyHint: true}

func count(context.Context, *mcp.CallToolRequest, struct{}) (*mcp.CallToolResult, any, error) {
	return nil, 3, nil
}

func main() {
	s := mcp.NewServer(&mcp.Implementation{Name: "hive"}, nil)
	register(s)
	log.Println(s.Run(context.Background(), &mcp.StdioTransport{}))
}
`

var importable = []string{
	"github.com/modelcontextprotocol/go-sdk/mcp", "encoding/json",
	"context", "database/sql", "fmt", "io", "io/fs", "log", "net/http", "net/url", "os", "os/exec", "path/filepath", "strings",
	"github.com/rtakit/rta/sdk", "github.com/rtakit/rta/sdk/plugin", "github.com/rtakit/rta/sdk/view", "github.com/rtakit/rta/sdktest",
}

var qualifier = regexp.MustCompile(`\b([a-z0-9]+)\.[A-Z]`)

// file puts a package clause and imports before declarations, which must be as gofmt leaves them.
func file(t *testing.T, declarations string) string {
	if formatted, err := format.Source([]byte(declarations)); err != nil || string(formatted) != declarations {
		t.Errorf("gofmt would change this example (%v):\n%s", err, declarations)
	}
	uses := qualifier.FindAllStringSubmatch(declarations, -1)
	header := "package main\n"
	for _, path := range importable {
		if slices.ContainsFunc(uses, func(use []string) bool { return use[1] == filepath.Base(path) }) {
			header += fmt.Sprintf("import %q\n", path)
		}
	}
	return header + declarations
}
