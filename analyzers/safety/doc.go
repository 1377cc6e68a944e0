// Package safety defines the safety analyzer.
//
// # Analyzer safety
//
// safety: report capabilities that do more than they declare
//
// A Read needs no grant, so it must change nothing and disclose no secret. No error may repeat a
// secret, and a mask has to match what it is meant to hide. "//rta:ignore safety reason" waives a
// finding.
package safety

import _ "embed"

//go:embed doc.go
var doc string
