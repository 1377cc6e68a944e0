package inputs_test

import (
	"testing"

	"github.com/rtakit/rta/analyzers/inputs"
	"github.com/rtakit/rta/analyzers/internal/tests/analyzertest"
)

func TestAnalyzer(t *testing.T) {
	analyzertest.Run(t, inputs.Analyzer, "inputs/unread")
}
