package registration

import (
	"github.com/rtakit/rta/analyzers/internal/check"
	"github.com/rtakit/rta/analyzers/internal/frameworks/rta"
	"github.com/rtakit/rta/analyzers/internal/upstream"
	"github.com/rtakit/rta/sdk/plugin"
)

// Analyzer is the registration analyzer.
var Analyzer = check.Analyzer(doc, check.Strict(func(s *check.Subject) []check.Issue { return s.Problems(validate) }))

func validate(d *rta.Declaration) []plugin.Problem {
	if d.Upstream {
		return upstream.Validate(d.Plugin, d.Extra, d.Served)
	}
	return plugin.Validate(d.Plugin)
}
