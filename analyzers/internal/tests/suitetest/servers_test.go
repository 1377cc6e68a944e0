package suitetest

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/analyzers/finding"
	"github.com/rtakit/rta/analyzers/internal/tests/testtree"
	"github.com/rtakit/rta/internal/samples"
)

// serverStyle is what the cases on one SDK have in common.
type serverStyle struct {
	// sample names the one whose module has the SDK.
	sample, imports, handler string
	// usual holds the declarations that a case gets unless it has its own of that name.
	usual []string
}

var serverStyles = map[string]serverStyle{
	"go-sdk": {
		sample:  "larder",
		imports: "github.com/modelcontextprotocol/go-sdk/mcp github.com/google/jsonschema-go/jsonschema",
		handler: "func run(ctx context.Context, req *mcp.CallToolRequest, in input) (*mcp.CallToolResult, any, error) {\n%s\nreturn nil, nil, nil\n}",
		usual: []string{
			"type input struct{}",
			"var reads = &mcp.ToolAnnotations{ReadOnlyHint: true}",
			`func register(s *mcp.Server) { mcp.AddTool(s, &mcp.Tool{Name: "try", Annotations: reads}, run) }`,
			`func main() { s := mcp.NewServer(&mcp.Implementation{Name: "s"}, nil); register(s); s.Run(context.Background(), &mcp.StdioTransport{}) }`,
		},
	},
	"mcp-go": {
		sample:  "cellar",
		imports: "github.com/mark3labs/mcp-go/mcp github.com/mark3labs/mcp-go/server github.com/spf13/cobra github.com/sirupsen/logrus",
		handler: "func run(ctx context.Context, req mcp.CallToolRequest) (*mcp.CallToolResult, error) {\n%s\nreturn nil, nil\n}",
		usual: []string{
			"var schema []mcp.ToolOption",
			`func tool() mcp.Tool { return mcp.NewTool("try", append(schema, mcp.WithReadOnlyHintAnnotation(true))...) }`,
			"func register(s *server.MCPServer) { s.AddTool(tool(), run) }",
			`func main() { s := server.NewMCPServer("s", "1"); register(s); server.ServeStdio(s) }`,
		},
	},
}

const serverImports = `bytes cmp context database/sql encoding/json errors flag fmt io log log/slog maps net/http net/url os os/exec
	path/filepath reflect slices strconv strings sync sync/atomic time `

// logger ends a go.mod with the stand-in for a library that logs.
const logger = `require github.com/sirupsen/logrus v1.0.0
replace github.com/sirupsen/logrus => ./logrus
-- logrus/go.mod --
module github.com/sirupsen/logrus
go 1.26
-- logrus/logrus.go --
package logrus

func Debugf(format string, args ...any) {}
`

// files returns the archive of a case in a folder.
func (s serverStyle) files(text, folder string) string {
	here, imports := "example.com/"+s.sample+"/"+folder, serverImports+s.imports
	text = strings.NewReplacer("\n\t-- ", "\n-- "+folder+"/", "HERE", here).Replace(text)
	for _, file := range regexp.MustCompile(`-- `+folder+`(/\w+)/`).FindAllStringSubmatch(text, -1) {
		imports += " " + here + file[1]
	}
	own, others, hasOthers := strings.Cut(text, "\n-- ")
	body, declarations, _ := strings.Cut(own, "|||")
	archive := "-- " + folder + "/main.go --\n" + s.source(body, declarations, imports)
	if hasOthers {
		archive += "-- " + others
	}
	return archive
}

func (s serverStyle) source(body, declarations, imports string) string {
	code := fmt.Sprintf(s.handler, body) + "\n" + declarations + "\nfunc write() { os.Remove(\"/srv/x\") }\n"
	for _, usual := range s.usual {
		if !regexp.MustCompile(regexp.MustCompile(`^\w+ \w+`).FindString(usual) + `\b`).MatchString(declarations) {
			code += usual + "\n"
		}
	}
	for imported := range strings.FieldsSeq(imports) {
		if regexp.MustCompile(`\b` + path.Base(imported) + `\.[A-Z]`).MatchString(code) {
			code = fmt.Sprintf("import %q\n", imported) + code
		}
	}
	return "package main\n" + code
}

var serverCase = regexp.MustCompile(`(?m)^([\w/,?-]+) (.*(?:\n\t.*)*)`)

func TestEachSmallServerGetsItsFindings(t *testing.T) {
	for sdk := range serverStyles {
		t.Run(sdk, func(t *testing.T) {
			cases := serverCase.FindAllStringSubmatch(testtree.Read(t, "testdata", sdk+".txt"), -1)
			var texts []string
			for _, c := range cases {
				texts = append(texts, c[2])
			}
			for i, got := range checkServers(t, sdk, texts...) {
				if !got.meets(cases[i][1]) {
					t.Errorf("want %s\ngot %+v", cases[i][0], got)
				}
			}
		})
	}
}

// checkServers returns the outcome of each case.
func checkServers(t *testing.T, sdk string, cases ...string) (outcomes []outcome) {
	style := serverStyles[sdk]
	dir := samples.Stage(t, style.sample).Dir
	testtree.Write(t, dir, "-- go.mod --\n"+testtree.Read(t, dir, "go.mod")+logger)
	for i, text := range cases {
		testtree.Write(t, dir, style.files(text, fmt.Sprint("cases/", i)))
	}
	report := check(t, driver.Config{Dir: dir}, "./cases/...")
	for i := range cases {
		outcomes = append(outcomes, outcomeOf(report, fmt.Sprint(i)))
	}
	return outcomes
}

type outcome struct {
	tools, verified int
	rules, messages []string
}

func outcomeOf(report *driver.Report, folder string) (o outcome) {
	for _, p := range report.Plugins {
		if path.Base(p.Package) == folder {
			o.tools, o.verified = len(p.Handlers), p.Count(finding.Verified)
		}
	}
	for _, f := range report.Findings {
		if !strings.Contains(f.Position.Filename, "/cases/"+folder+"/") {
			continue
		}
		if strings.Contains(f.Message, "possibly") {
			f.Rule += "?"
		}
		o.rules, o.messages = append(o.rules, f.Rule), append(o.messages, f.Message)
	}
	slices.Sort(o.rules)
	return o
}

func (o outcome) meets(want string) bool {
	switch want {
	case "verified":
		return o.tools > 0 && o.verified == o.tools && o.rules == nil
	case "noticed":
		return o.tools > 0 && o.verified == 0 && o.rules != nil
	case "error":
		return o.verified == 0 && slices.Contains(o.rules, "safety/read-mutates")
	}
	return o.tools > 0 && strings.Join(o.rules, ",") == want
}
