package mcp_test

import (
	"testing"

	"github.com/rtakit/rta/analyzers/internal/tests/analyzertest"
	"github.com/rtakit/rta/analyzers/mcp"
)

func TestAnalyzer(t *testing.T) {
	analyzertest.RunOnServer(t, mcp.Analyzer)
}
