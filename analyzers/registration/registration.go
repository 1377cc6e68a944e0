package registration

import (
	"github.com/rtakit/rta/analyzers/internal/check"
	"github.com/rtakit/rta/sdk/plugin"
)

// Analyzer is the registration analyzer.
var Analyzer = check.Analyzer(doc, check.Strict(func(s *check.Subject) []check.Issue { return s.Problems(plugin.Validate) }))
