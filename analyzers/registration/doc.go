// Package registration defines the registration analyzer.
//
// # Analyzer registration
//
// registration: report declarations that a host refuses to load
//
// The analyzer evaluates the plugin that a package declares, and holds it to plugin.Validate, as the
// host does at load. A plugin for upstream's SDK is held to what upstream's host refuses.
// Nothing waives these rules.
package registration

import _ "embed"

//go:embed doc.go
var doc string
