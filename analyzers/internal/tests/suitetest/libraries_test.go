package suitetest

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/analyzers/internal/tests/testtree"
	"github.com/rtakit/rta/internal/samples"
	"github.com/rtakit/rta/sdk/plugin"
)

func TestCallsOnRealLibraries(t *testing.T) {
	if testing.Short() {
		t.Skip("downloads and reads twenty client libraries")
	}
	cfg := driver.Config{Dir: samples.Stage(t, "libraries").Dir}
	report := check(t, cfg, ".")
	declared, err := driver.Catalogue(t.Context(), cfg, ".")
	if err != nil {
		t.Fatal(err)
	}
	count := map[string]int{}
	for _, c := range declared[0].Value.Capabilities {
		label := c.ID[strings.LastIndex(c.ID, ".")+1:][:1] + " " + verdictOn(report, c.ID)
		if count[label]++; label == "r error" || label == "w quiet" {
			t.Errorf("%s: %s", c.ID, label)
		}
	}
	t.Log(count)
	if count["w error"] < 93 || count["r quiet"] < 90 {
		t.Errorf("want 93 of 100 writers to be errors, and 90 of 100 readers quiet; got %v", count)
	}
}

func verdictOn(report *driver.Report, id string) string {
	verdict := "quiet"
	for _, f := range report.Findings {
		switch {
		case !slices.Contains(f.Capabilities, id), !onEffects.MatchString(f.Rule):
		case f.Severity == plugin.SeverityError:
			return "error"
		default:
			verdict = "note"
		}
	}
	return verdict
}

const fieldsLibrary = `-- lib/go.mod --
module example.com/lib
-- lib/lib.go --
package lib

import ("net/http"; "os")

type Purge func(url string) error

type Client struct {
	Purge  Purge
	Finish func() error
	DryRun bool
}

func New() *Client {
	return &Client{Finish: func() error { return nil }, Purge: newPurge()}
}

func newPurge() Purge {
	return func(url string) error {
		request, _ := http.NewRequest("DELETE", url, nil)
		_, err := http.DefaultClient.Do(request)
		return err
	}
}

func (c *Client) Uninstall(name string) error {
	if c.DryRun {
		return nil
	}
	return os.RemoveAll(name)
}

type Options struct{ DryRun bool }

func Check(*Options) error { return nil }
`

func TestFieldsOfALibrarysClient(t *testing.T) {
	for body, want := range map[string]string{
		`c.Purge("https://example.com")`:                                                       "error",
		`c.Finish()`:                                                                           "note",
		`c.DryRun = req.DryRun; c.Uninstall("/srv/a")`:                                         "quiet",
		`c.DryRun = !req.DryRun; c.Uninstall("/srv/a")`:                                        "error",
		`if len(os.Args) > 1 { c.DryRun = req.DryRun }; c.Uninstall("/srv/a")`:                 "error",
		`if _ = c; lib.Check(&lib.Options{DryRun: req.DryRun}) == nil { os.Remove("/srv/a") }`: "error",
	} {
		source := strings.Replace(pluginSource(`"Fields"`), `"os"`, `"os"; "example.com/lib"`, 1)
		dir := module(t, fieldsLibrary+"-- main.go --\n"+source+"func work(req plugin.Request) { c := lib.New(); "+body+" }")
		testtree.Write(t, dir, "-- go.mod --\n"+testtree.Read(t, dir, "go.mod")+"\nrequire example.com/lib v0.0.0\nreplace example.com/lib => ./lib\n")
		if report := check(t, driver.Config{Dir: dir}); verdictOn(report, "p.put") != want {
			t.Errorf("%s: want %s, got\n%s", body, want, list(findings(t, dir, report)))
		}
	}
}

var onEffects = regexp.MustCompile(`^(safety/read-m|dryrun/|coverage/)`)
