package process_test

import (
	"testing"

	"github.com/rtakit/rta/analyzers/internal/tests/analyzertest"
	"github.com/rtakit/rta/analyzers/process"
)

func TestAnalyzer(t *testing.T) {
	analyzertest.Run(t, process.Analyzer, "process/output")
}
