package safety_test

import (
	"testing"

	"github.com/rtakit/rta/analyzers/internal/tests/analyzertest"
	"github.com/rtakit/rta/analyzers/safety"
)

func TestAnalyzer(t *testing.T) {
	analyzertest.Run(t, safety.Analyzer)
}
