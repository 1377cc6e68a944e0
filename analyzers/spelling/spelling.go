package spelling

import (
	"github.com/rtakit/rta/analyzers/internal/check"
	"github.com/rtakit/rta/spelling"
)

// Analyzer is the spelling analyzer.
var Analyzer = check.Analyzer(doc, check.Waivable(spelling.Problems))
