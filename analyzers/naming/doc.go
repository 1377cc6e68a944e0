// Package naming defines the naming analyzer.
//
// # Analyzer naming
//
// naming: report hints that name a call which their reader cannot make
//
// The IDs and inputs given to the methods of plugin.Surface are followed through constants, variables
// and forwarding functions, and compared with the declaration. In files that build constraints leave
// out, the command reads those given as literals. Nothing waives these rules.
package naming

import _ "embed"

//go:embed doc.go
var doc string
