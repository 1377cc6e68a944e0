package coverage

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/dryrun"
	"github.com/rtakit/rta/analyzers/injection"
	"github.com/rtakit/rta/analyzers/inputs"
	"github.com/rtakit/rta/analyzers/internal/check"
	"github.com/rtakit/rta/analyzers/mcp"
	"github.com/rtakit/rta/analyzers/needs"
	"github.com/rtakit/rta/analyzers/process"
	"github.com/rtakit/rta/analyzers/safety"
)

// ignorable returns the rules and analyzers that //rta:ignore can name.
func ignorable() []string {
	var targets []string
	for _, rule := range slices.Concat(inputs.Rules, dryrun.Rules, safety.Rules, injection.Rules, process.Rules, needs.Rules, mcp.Rules, []check.Rule{unverified}) {
		analyzer, _, _ := strings.Cut(rule.ID, "/")
		targets = append(targets, rule.ID, analyzer)
	}
	return targets
}
