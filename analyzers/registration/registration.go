package registration

import (
	"github.com/rtakit/rta/analyzers/internal/check"
	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
	"github.com/rtakit/rta/analyzers/internal/upstream"
	"github.com/rtakit/rta/sdk/plugin"
)

// Analyzer is the registration analyzer.
var Analyzer = check.Analyzer(doc, check.Strict(func(s *check.Subject) []check.Issue {
	return append(s.Problems(validate), check.Problems(s.Servers, validateServer)...)
}))

func validate(d *decl.Declaration) []plugin.Problem {
	if d.Upstream {
		return upstream.Validate(d.Plugin, d.Extra, d.Served)
	}
	return plugin.Validate(d.Plugin)
}
