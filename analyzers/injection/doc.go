// Package injection defines the injection analyzer.
//
// # Analyzer injection
//
// injection: report an agent's text that is taken for code, an option, a path or a host
//
// A capability's class says what it does with any arguments, so no argument may turn it into
// something else. "//rta:ignore injection reason" waives a finding.
package injection

import _ "embed"

//go:embed doc.go
var doc string
