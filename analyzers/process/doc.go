// Package process defines the process analyzer.
//
// # Analyzer process
//
// process: report code that cannot work in the process a host gives a plugin
//
// One process serves every call, with no stdin, a filtered environment, and a stdout that belongs to
// the handshake. "//rta:ignore process reason" waives a finding.
package process

import _ "embed"

//go:embed doc.go
var doc string
