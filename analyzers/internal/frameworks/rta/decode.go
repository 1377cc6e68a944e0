package rta

import (
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// decode stands in for Request.Decode.
func (r *adapter) decode(c *interp.Call) value.Value {
	r.Trace().ReadsAny = true
	c.Havoc(c.Args[1], r.anyInput(c))
	return c.Unknown(c.At)
}
