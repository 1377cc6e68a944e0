package sentences_test

import (
	"testing"

	"github.com/rtakit/rta/analyzers/internal/tests/analyzertest"
	"github.com/rtakit/rta/analyzers/sentences"
)

func TestAnalyzer(t *testing.T) {
	analyzertest.Run(t, sentences.Analyzer)
}
