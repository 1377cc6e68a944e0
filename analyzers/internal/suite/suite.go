// Package suite is the one list of the analyzers. It leaves out coverage, which reports on all of these and so imports it.
package suite

import (
	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/dryrun"
	"github.com/rtakit/rta/analyzers/injection"
	"github.com/rtakit/rta/analyzers/inputs"
	"github.com/rtakit/rta/analyzers/internal/check"
	"github.com/rtakit/rta/analyzers/mcp"
	"github.com/rtakit/rta/analyzers/naming"
	"github.com/rtakit/rta/analyzers/needs"
	"github.com/rtakit/rta/analyzers/process"
	"github.com/rtakit/rta/analyzers/registration"
	"github.com/rtakit/rta/analyzers/safety"
	"github.com/rtakit/rta/analyzers/sentences"
	"github.com/rtakit/rta/analyzers/spelling"
	"github.com/rtakit/rta/analyzers/wording"
)

// Members holds the analyzers, in the order of the manual.
var Members = []Member{
	{registration.Analyzer, nil, ByNothing},
	{spelling.Analyzer, nil, BySkip},
	{wording.Analyzer, nil, BySkip},
	{sentences.Analyzer, sentences.Rules.IDs(), ByNothing},
	{naming.Analyzer, naming.Rules.IDs(), ByNothing},
	{inputs.Analyzer, inputs.Rules.IDs(), ByIgnore},
	{dryrun.Analyzer, dryrun.Rules.IDs(), ByIgnore},
	{safety.Analyzer, safety.Rules.IDs(), ByIgnore},
	{injection.Analyzer, injection.Rules.IDs(), ByIgnore},
	{process.Analyzer, process.Rules.IDs(), ByIgnore},
	{needs.Analyzer, needs.Rules.IDs(), ByIgnore},
	{mcp.Analyzer, mcp.Rules.IDs(), ByIgnore},
}

// Member is one analyzer.
type Member struct {
	Analyzer *analysis.Analyzer
	// Rules are the IDs of its own. The rules on declared values are listed in the packages that hold them.
	Rules  []string
	Waived Waived
}

// Waived says what waives an analyzer's findings.
type Waived int

// The ways to waive a finding.
const (
	ByNothing Waived = iota
	BySkip           // sdktest.Skip
	ByIgnore         // //rta:ignore
)

// WaiverRules returns the IDs of the rules that the member's waivers are held to.
func (m Member) WaiverRules() []string {
	var malformed, stale check.Rule
	switch m.Waived {
	case ByNothing:
		return nil
	case BySkip:
		malformed, stale = check.WaiverRules(m.Analyzer.Name)
	case ByIgnore:
		malformed, stale = check.IgnoreRules(m.Analyzer.Name)
	}
	return []string{malformed.ID, stale.ID}
}

// Ignorable returns the analyzers and the rules that //rta:ignore can name.
func Ignorable() (analyzers, rules []string) {
	for _, m := range Members {
		if m.Waived == ByIgnore {
			analyzers, rules = append(analyzers, m.Analyzer.Name), append(rules, m.Rules...)
		}
	}
	return analyzers, rules
}
