package spelling_test

import (
	"testing"

	"github.com/rtakit/rta/analyzers/internal/tests/analyzertest"
	"github.com/rtakit/rta/analyzers/spelling"
)

func TestAnalyzer(t *testing.T) {
	analyzertest.Run(t, spelling.Analyzer)
}
