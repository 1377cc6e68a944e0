package effects

import (
	"os"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// ownOpenFlags are those that the tables are written with: the ones of the system that the analyzers run on.
var ownOpenFlags = map[string]int{
	"O_WRONLY": os.O_WRONLY, "O_RDWR": os.O_RDWR, "O_APPEND": os.O_APPEND, "O_CREATE": os.O_CREATE, "O_EXCL": os.O_EXCL, "O_TRUNC": os.O_TRUNC,
}

// withOwnFlags translates the flags of a call of OpenFile from the system that the code is built for.
func withOwnFlags(c *interp.Call) *interp.Call {
	at := len(c.Args) - 2 // before the permissions
	if c.Callee.Name != "OpenFile" || at < 1 || c.OpenFlags() == nil {
		return c
	}
	translated := *c
	translated.Args = slices.Clone(c.Args)
	translated.Args[at] = c.Map(c.Args[at], func(v value.Value) value.Value {
		flags, known := v.(value.Int)
		if !known {
			return v
		}
		own := value.Int{Origin: flags.Origin}
		for name, flag := range ownOpenFlags {
			if flags.N&c.OpenFlags()[name] != 0 {
				own.N |= int64(flag)
			}
		}
		return own
	})
	return &translated
}
