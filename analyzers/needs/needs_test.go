package needs_test

import (
	"testing"

	"github.com/rtakit/rta/analyzers/internal/tests/analyzertest"
	"github.com/rtakit/rta/analyzers/needs"
)

func TestAnalyzer(t *testing.T) {
	analyzertest.Run(t, needs.Analyzer, "needs/program")
}
