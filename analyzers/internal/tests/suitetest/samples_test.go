package suitetest

import (
	"flag"
	"log"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/analyzers/internal/tests/testtree"
	"github.com/rtakit/rta/internal/samples"
	"github.com/rtakit/rta/sdk/plugin"
)

// scratch lasts as long as the tests, and holds what they share.
var scratch string

func TestMain(m *testing.M) {
	flag.Parse()
	var err error
	if scratch, err = os.MkdirTemp("", "suitetest"); err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(scratch)
	os.Setenv("RTAVET_CACHE", scratch+"/cache")
	m.Run()
}

func TestSamplesGiveWhatTheirMarkersAsk(t *testing.T) {
	for _, name := range samples.Names() {
		t.Run(name, func(t *testing.T) { holdToMarkers(t, samples.Stage(t, name)) })
	}
}

func TestRealClients(t *testing.T) {
	if testing.Short() {
		t.Skip("downloads and reads seven large client libraries")
	}
	holdToMarkers(t, samples.Stage(t, "clients"))
}

func TestCorrectPluginsAreResolvedAndQuiet(t *testing.T) {
	for _, name := range []string{"zone", "berth", "museum", "forge"} {
		t.Run(name, func(t *testing.T) {
			sample := samples.Stage(t, name)
			report := check(t, driver.Config{Dir: sample.Dir})
			if len(report.Plugins) != 1 || report.Plugins[0].Capabilities < 15 || len(report.Plugins[0].Unknown) > 0 {
				t.Errorf("want one plugin, all of it resolved; got %+v", report.Plugins)
			}
			if len(report.Findings) > len(sample.Markers) {
				t.Errorf("more findings than markers:\n%s", list(findings(t, sample.Dir, report)))
			}
		})
	}
}

func holdToMarkers(t *testing.T, sample samples.Sample) {
	found := findings(t, sample.Dir, check(t, driver.Config{Dir: sample.Dir}))
	for _, problem := range sample.Compare(found) {
		t.Error(problem)
	}
	for _, f := range found {
		if !quotesItsRange(f) {
			t.Errorf("the range holds %q, which is not what the message is about: %v", f.Text, f)
		}
	}
}

// quotesItsRange reports whether a finding about spelling covers the text that its message quotes.
// One that lies outside a literal, or runs through several, has no Text.
func quotesItsRange(f samples.Finding) bool {
	if !strings.HasPrefix(f.Rule, "spelling/") && !strings.HasPrefix(f.Rule, "sentences/") {
		return true
	}
	quoted, _, _ := strings.Cut(f.Text, "%")
	return strings.Contains(f.Message, strings.Trim(quoted, "` \n"))
}

func check(t *testing.T, cfg driver.Config, patterns ...string) *driver.Report {
	t.Helper()
	report, err := driver.Check(t.Context(), cfg, patterns...)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func findings(t *testing.T, dir string, report *driver.Report) (all []samples.Finding) {
	for _, f := range report.Findings {
		kind := samples.Note
		if f.Severity == plugin.SeverityError {
			kind = samples.Error
		}
		all = append(all, samples.Finding{
			Kind: kind, Rule: f.Rule, Capabilities: f.Capabilities, Message: f.Message,
			File: driver.Relative(dir, f.Position.Filename), Line: f.Position.Line, Text: decode(t, f),
		})
	}
	return all
}

func list(all []samples.Finding) string {
	var b strings.Builder
	for _, f := range all {
		b.WriteString(f.String() + "\n")
	}
	return b.String()
}

// decode returns the text that a finding covers within one string literal, as the program would see it.
func decode(t *testing.T, f driver.Finding) string {
	source := testtree.Read(t, f.Position.Filename)
	for start, end := range literals(source) {
		if start >= f.Position.Offset || f.End.Offset >= end {
			continue
		}
		quote := source[start : start+1]
		text, err := strconv.Unquote(quote + source[f.Position.Offset:f.End.Offset] + quote)
		if err != nil {
			t.Errorf("%v: the range splits an escape", f.Position)
		}
		return text
	}
	return ""
}

func TestAMissingNeedIsNotedOnceForAllItsCalls(t *testing.T) {
	source := strings.Replace(pluginSource(`"Pods"`), `"os"`, `"os"; "os/exec"`, 1)
	dir := module(t, "-- main.go --\n"+source+`func work(plugin.Request) {
		exec.Command("kubectl", "get", "pods").Run()
		exec.Command("kubectl", "get", "nodes").Run()
		exec.Command("aws", "s3", "ls").Run()
	}`)
	if all := list(findings(t, dir, check(t, driver.Config{Dir: dir}))); strings.Count(all, "(needs/program)") != 2 {
		t.Errorf("want one note for kubectl and one for aws, got:\n%s", all)
	}
}
