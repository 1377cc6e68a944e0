package naming_test

import (
	"testing"

	"github.com/rtakit/rta/analyzers/internal/tests/analyzertest"
	"github.com/rtakit/rta/analyzers/naming"
)

func TestAnalyzer(t *testing.T) {
	analyzertest.Run(t, naming.Analyzer, "naming/input-name", "naming/prose")
}
