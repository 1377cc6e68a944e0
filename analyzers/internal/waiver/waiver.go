// Package waiver reads the sdktest.Skip calls of a package's tests.
package waiver

import (
	"go/ast"
	"go/token"
	"go/types"
)

// Waiver is one call of sdktest.Skip for the spelling or the wording rule.
type Waiver struct {
	Analyzer string // "spelling" or "wording"
	// ID is a capability's, or the plugin's name for its own summary.
	ID string
	// IDUnknown is set when the ID is not a constant, so the call may waive anything.
	IDUnknown bool
	// Reason is the source text of the argument when that is not a constant.
	Reason   string
	Pos, End token.Pos
}

// Read returns the waivers in those of the files that are tests.
func Read(fset *token.FileSet, files []*ast.File, info *types.Info) []Waiver {
	return nil
}
