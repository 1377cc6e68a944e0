// Package mcp defines the mcp analyzer.
//
// # Analyzer mcp
//
// mcp: report tools of an MCP server that contradict their hints, or that a valid call can crash
//
// Clients decide what to ask a person by a tool's hints, and operators trust a server's read-only mode.
// These rules hold for MCP servers alone. "//rta:ignore mcp reason" waives a finding.
package mcp

import _ "embed"

//go:embed doc.go
var doc string
