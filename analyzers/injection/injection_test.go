package injection_test

import (
	"testing"

	"github.com/rtakit/rta/analyzers/injection"
	"github.com/rtakit/rta/analyzers/internal/tests/analyzertest"
)

func TestAnalyzer(t *testing.T) {
	analyzertest.Run(t, injection.Analyzer, "injection/host")
}
