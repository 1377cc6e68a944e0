package stdlib

import (
	"path"
	"slices"

	"golang.org/x/mod/module"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// pointerPackages are the last elements of the packages that have helpers for optional fields.
var pointerPackages = []string{"ptr", "pointer", "to", "lo", "aws", "proto", "github", "gitlab", "swag", "jsonschema"}

// pointerModel returns the model of a library's helper that makes a pointer to its argument, or reads one. Hints and options are set through these.
func pointerModel(callee *ir.Callee) model {
	var m model
	switch callee.Name {
	case "To", "Ptr", "ToPtr", "Bool", "String":
		m = pointerTo
	case "Deref", "FromPtr", "FromPtrOr":
		m = pointeeOr
	}
	if m == nil || callee.Type != "" || ir.IsStandard(callee.Package) {
		return nil
	}
	if unversioned, _, _ := module.SplitPathVersion(callee.Package); !slices.Contains(pointerPackages, path.Base(unversioned)) {
		return nil
	}
	return m
}

func pointerTo(c call) value.Value {
	if len(c.Args) != 1 || c.Results != 1 {
		return c.external()
	}
	return c.NewPointer(c.Args[0], c.At)
}

func pointeeOr(c call) value.Value {
	return c.Branch(c.IsZero(c.arg(0)), func() value.Value { return c.arg(1) }, func() value.Value { return c.DerefOptional(c.arg(0), c.At) })
}
