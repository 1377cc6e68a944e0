package registration_test

import (
	"testing"

	"github.com/rtakit/rta/analyzers/internal/tests/analyzertest"
	"github.com/rtakit/rta/analyzers/registration"
)

func TestAnalyzer(t *testing.T) {
	analyzertest.Run(t, registration.Analyzer)
}
