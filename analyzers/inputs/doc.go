// Package inputs defines the inputs analyzer.
//
// # Analyzer inputs
//
// inputs: report reads of inputs that are not declared, or not of that type
//
// An accessor of plugin.Request returns zero for such an input, so the mistake is silent when the
// plugin runs. "//rta:ignore inputs reason" waives a finding.
package inputs

import _ "embed"

//go:embed doc.go
var doc string
