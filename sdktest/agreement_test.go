package sdktest_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/internal/samples"
	"github.com/rtakit/rta/sdk/plugin"
)

// capturingSDK takes the place of package sdk, so that a sample's main hands its plugin to the test.
const capturingSDK = `package sdk

import "github.com/rtakit/rta/sdk/plugin"

var Served plugin.Plugin

func Serve(p plugin.Plugin) { Served = p }
`

// The samples' handlers are broken on purpose and aim at real services, so none is run.
const conformanceTest = `package main

import (
	"os"
	"testing"

	"github.com/rtakit/rta/sdk"
	"github.com/rtakit/rta/sdktest"
)

func TestLive%d(t *testing.T) {
	os.Args = os.Args[:1]
	main()
	options := []sdktest.Option{sdktest.WithSource(".")}
	for _, c := range sdk.Served.Capabilities {
		options = append(options, sdktest.Skip(sdktest.RuleDryRun, c.ID, "not run"))
	}
	sdktest.Check(t, sdk.Served, options...)
}
`

// TestAgreesWithRtavet compares the static and the live verdict on each sample that fits this SDK.
func TestAgreesWithRtavet(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("it links a test binary for every sample")
	}
	compared := 0
	for _, name := range []string{"hive", "zone", "berth", "rules", "shipped", "depot", "fleet", "ledger"} {
		dir := port(t, name)
		report, err := driver.Check(t.Context(), driver.Config{Dir: dir})
		expect.NoError(t, err)
		// rtavet is silent on what rests on an unknown value, and says so.
		served := slices.DeleteFunc(report.Plugins, func(p driver.Plugin) bool { return !p.Served || len(p.Unknown) > 0 })
		live := runLive(t, dir, served)
		for i, p := range served {
			static := staticVerdict(report.Findings, p)
			compared += len(static)
			if diff := cmp.Diff(static, liveVerdict(t, live[fmt.Sprint("TestLive", i)])); diff != "" {
				t.Errorf("%s (-rtavet +sdktest):\n%s", p.Package, diff)
			}
		}
	}
	if compared < 100 {
		t.Errorf("only %d findings were compared", compared)
	}
}

// port stages a sample so that it imports this SDK. Its tests, and so its waivers, stay behind.
func port(t *testing.T, name string) (dir string) {
	dir = samples.Stage(t, name).Dir
	samples.WriteModule(t, dir, "example.com/"+name)
	imports := strings.NewReplacer("this-is-tobi/rta/pkg/sdk", "rtakit/rta/sdk", "this-is-tobi/rta/pkg/", "rtakit/rta/sdk/")
	expect.NoError(t, filepath.WalkDir(dir, func(path string, _ os.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" {
			return err
		}
		if strings.HasSuffix(path, "_test.go") {
			return os.Remove(path)
		}
		source, err := os.ReadFile(path)
		writeFile(t, path, imports.Replace(string(source)))
		return err
	}))
	return dir
}

func runLive(t *testing.T, dir string, served []driver.Plugin) map[string]outcome {
	capture, overlay := filepath.Join(t.TempDir(), "sdk.go"), filepath.Join(t.TempDir(), "overlay.json")
	writeFile(t, capture, capturingSDK)
	writeFile(t, overlay, fmt.Sprintf(`{"Replace": {%q: %q}}`, filepath.Join(samples.Root(), "sdk", "sdk.go"), capture))
	for i, p := range served {
		writeFile(t, filepath.Join(filepath.Dir(p.Position.Filename), "live_test.go"), fmt.Sprintf(conformanceTest, i))
	}
	return goTest(t, dir, "-overlay", overlay, "./...")
}

// staticVerdict spells a finding on a value by its capability, and one on the source by its place.
func staticVerdict(findings []driver.Finding, p driver.Plugin) []string {
	verdict := map[string]bool{}
	for _, f := range findings {
		var subjects []string
		switch analyzer, _, _ := strings.Cut(f.Rule, "/"); analyzer {
		case "sentences", "naming":
			subjects = []string{fmt.Sprintf("%s:%d:%d", filepath.Base(f.Position.Filename), f.Position.Line, f.Position.Column)}
		case "registration", "spelling", "wording":
			if subjects = f.Capabilities; len(subjects) == 0 {
				subjects = []string{p.Name}
			}
		}
		for _, subject := range subjects {
			if filepath.Dir(f.Position.Filename) == filepath.Dir(p.Position.Filename) {
				verdict[fmt.Sprintln(subject, f.Rule, f.Severity == plugin.SeverityNote)] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(verdict))
}

var reportedLine = regexp.MustCompile(`(?m)(?:(?:declaration|spelling|wording): (\S+): (note: )?|source: \S+: (note: )?(\S+): ).* \((\w+/[\w-]+)\)$`)

func liveVerdict(t *testing.T, o outcome) []string {
	if !strings.Contains(o.output, "capabilities driven") {
		t.Errorf("the suite did not finish:\n%s", o.output)
	}
	verdict := map[string]bool{}
	for _, m := range reportedLine.FindAllStringSubmatch(o.output, -1) {
		verdict[fmt.Sprintln(m[1]+m[4], m[5], m[2]+m[3] != "")] = true
	}
	return slices.Sorted(maps.Keys(verdict))
}

func writeFile(t *testing.T, name, content string) {
	t.Helper()
	expect.NoError(t, os.WriteFile(name, []byte(content), 0o600))
}
