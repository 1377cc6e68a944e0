// Package spelling defines the spelling analyzer.
//
// # Analyzer spelling
//
// spelling: report flags and command lines in declared text
//
// A summary, description, help or label is read by agents and in the TUI as well as at a terminal, and
// only a terminal has flags. Name an input as `limit` and a capability by its ID.
// sdktest.Skip(sdktest.RuleSpelling, id, why) in the package's tests waives a capability.
package spelling

import _ "embed"

//go:embed doc.go
var doc string
