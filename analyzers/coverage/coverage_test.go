package coverage_test

import (
	"testing"

	"github.com/rtakit/rta/analyzers/coverage"
	"github.com/rtakit/rta/analyzers/internal/tests/analyzertest"
)

func TestAnalyzer(t *testing.T) {
	analyzertest.Run(t, coverage.Analyzer, "coverage/unresolved", "coverage/unfollowed")
}
