package suitetest

import (
	"slices"
	"strings"
	"testing"

	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/internal/samples"
	"github.com/rtakit/rta/sdk/plugin"
)

// callsFuncField is a writer that is a function in a field of the client, which the interpreter does not put to the table.
const callsFuncField = "lib.elastic.w1"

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
		if count[label]++; label == "r error" || label == "w quiet" && c.ID != callsFuncField {
			t.Errorf("%s: %s", c.ID, label)
		}
	}
	t.Log(count)
	if count["w error"] < 88 || count["r quiet"] < 90 {
		t.Errorf("want 88 of 100 writers to be errors, and 90 of 100 readers quiet; got %v", count)
	}
}

func verdictOn(report *driver.Report, id string) string {
	verdict := "quiet"
	for _, f := range report.Findings {
		switch {
		case !slices.Contains(f.Capabilities, id), !strings.HasPrefix(f.Rule, "safety/read-m") && !strings.HasPrefix(f.Rule, "coverage/"):
		case f.Severity == plugin.SeverityError:
			return "error"
		default:
			verdict = "note"
		}
	}
	return verdict
}
