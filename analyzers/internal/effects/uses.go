package effects

import (
	"cmp"
	"path"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// use records what a call acts on.
func (r *Run) use(c *interp.Call, use external.Use) {
	switch use.Kind {
	case external.Statement:
		r.Observe(Uses, c.At, "sends a SQL statement")
		r.filed(value.Tuple(c.Args))
	case external.FilePath:
		r.Observe(Uses, c.At, "opens a file")
	case external.Request:
		r.Observe(Uses, c.At, "sends an HTTP "+cmp.Or(use.Detail, "request"))
	case external.Command:
		if words := use.Value.Elems(); len(words) > 0 {
			r.Observe(Uses, c.At, "runs "+path.Base(words[0].Text()))
			r.watchArguments(c, use.Value, path.Base(words[0].Text()))
		}
	}
}
