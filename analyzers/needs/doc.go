// Package needs defines the needs analyzer.
//
// # Analyzer needs
//
// needs: report credential locations that are used but not declared, or the reverse
//
// A host denies a plugin ~/.ssh, ~/.kube and the like, unless the plugin declares the Need and the
// operator allows it. "//rta:ignore needs reason" waives a finding.
package needs

import _ "embed"

//go:embed doc.go
var doc string
