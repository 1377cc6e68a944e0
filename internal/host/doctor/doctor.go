// Package doctor says what is wrong with an installation, and which command fixes it.
package doctor

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/internal/host"
	"github.com/rtakit/rta/sdk/view"
)

// Status grades a finding.
type Status string

// Only an Error makes the command fail.
const (
	OK      Status = "ok"
	Warning Status = "warning"
	Error   Status = "error"
)

// Finding is one line of the report.
type Finding struct {
	Status               Status
	Subject, Detail, Fix string
}

// Report is what the checks found.
type Report []Finding

// Examine runs every check. It starts no plugin.
func Examine(h *host.Host) (report Report) {
	for _, check := range []func(*host.Host) []Finding{confinement, tempDir, configFile, stores, plugins, gate, kvStore} {
		report = append(report, check(h)...)
	}
	return report
}

// Healthy reports whether no finding is an error.
func (r Report) Healthy() bool {
	return !slices.ContainsFunc(r, func(f Finding) bool { return f.Status == Error })
}

// View returns the report as a table, with a row for each line of a finding and one for its fix.
func (r Report) View() view.View {
	table := view.Table{Columns: []view.Column{{Name: "Status", Kind: view.KindStatus}, {Name: "Subject"}, {Name: "Detail"}}}
	for _, f := range r {
		for line := range strings.SplitSeq(f.Detail, "\n") {
			table.Rows = append(table.Rows, []string{string(f.Status), f.Subject, line})
		}
		if f.Fix != "" {
			table.Rows = append(table.Rows, []string{"fix", f.Subject, f.Fix})
		}
	}
	return table
}

func failed(status Status, subject string, err error) Finding {
	e := view.AsError(err)
	return Finding{status, subject, e.Message + " (" + e.Code + ")", e.Hint}
}
