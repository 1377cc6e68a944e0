// Package dryrun defines the dryrun analyzer.
//
// # Analyzer dryrun
//
// dryrun: report changes that a dry run can make
//
// The analyzer follows each Write and Destructive handler with req.DryRun set, and reports the calls
// it reaches that change something outside the process. "//rta:ignore dryrun reason" waives a finding.
package dryrun

import _ "embed"

//go:embed doc.go
var doc string
