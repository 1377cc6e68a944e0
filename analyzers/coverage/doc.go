// Package coverage defines the coverage analyzer.
//
// # Analyzer coverage
//
// coverage: report what the other analyzers could not check
//
// A rule that depends on an unknown value stays silent. These notes say where that happened, so that
// silence is never taken for a pass.
package coverage

import _ "embed"

//go:embed doc.go
var doc string
