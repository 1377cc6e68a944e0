package stdlib

import (
	"path"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// A package that parses flags is told of its variables by one call, and writes to them in another.

func (c call) parsesFlags() bool {
	return !c.Exact && c.Callee != nil && slices.Contains([]string{"flag", "pflag"}, path.Base(c.Callee.Package))
}

// setFlags keeps the variables that a call defines flags for, and forgets what all hold if it may set them.
func (c call) setFlags(like *value.Unknown) {
	switch name := c.Callee.Name; {
	case strings.HasSuffix(strings.TrimSuffix(name, "P"), "Var"):
		c.library.flags = append(c.library.flags, c.Args[min(len(c.Callee.Type), 1)])
	case name == "Set" || strings.HasPrefix(name, "Parse"):
		c.Havoc(c.library.flags, like)
	}
}

// definesFlag reports whether the call returns a pointer to the variable of a new flag.
func (c call) definesFlag() bool {
	return c.Results == 1 && len(c.Args) > 2 && startsWithAny(c.Callee.Name, "Bool", "Duration", "Float", "Int", "String", "Uint")
}

func (c call) newFlag(like *value.Unknown) value.Value {
	variable := c.NewPointer(like, c.At)
	c.library.flags = append(c.library.flags, variable)
	return variable
}
