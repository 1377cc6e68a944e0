package wording_test

import (
	"testing"

	"github.com/rtakit/rta/analyzers/internal/tests/analyzertest"
	"github.com/rtakit/rta/analyzers/wording"
)

func TestAnalyzer(t *testing.T) {
	analyzertest.Run(t, wording.Analyzer)
}
