// Package wording defines the wording analyzer.
//
// # Analyzer wording
//
// wording: report declared text that serves an agent badly
//
// An agent reads every summary, agent text and input help on each connection. They have to be short,
// speak to nobody at a terminal, and name only inputs that the agent can give.
// sdktest.Skip(sdktest.RuleWording, id, why) in the package's tests waives a capability.
package wording

import _ "embed"

//go:embed doc.go
var doc string
