package dryrun_test

import (
	"testing"

	"github.com/rtakit/rta/analyzers/dryrun"
	"github.com/rtakit/rta/analyzers/internal/tests/analyzertest"
)

func TestAnalyzer(t *testing.T) {
	analyzertest.Run(t, dryrun.Analyzer, "dryrun/possible-mutation")
}
