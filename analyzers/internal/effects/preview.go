package effects

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/mutation"
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// asksServerForDryRun reports whether a call sends an HTTP request whose query, header or body has a dry-run switch on.
func (r *Run) asksServerForDryRun(c *interp.Call) bool {
	if c.Callee.Package != "net/http" || len(c.Args) != 2 {
		return false
	}
	return r.madeFrom(c.Args[1], func(*value.Source) bool { return true }, func(v value.Value) bool {
		switch v := v.(type) {
		case *value.Struct:
			return slices.ContainsFunc(v.Fields, func(f value.Field) bool { return mutation.NamesDryRun(f.Name) && r.isOn(f.Value) })
		case *value.Entries:
			return slices.ContainsFunc(v.List, func(e value.Entry) bool {
				name, _ := value.AsString(e.Key)
				return mutation.NamesDryRun(name) && r.isOn(e.Value)
			})
		}
		return false
	})
}

func (r *Run) isOn(setting value.Value) (on bool) {
	r.Walk(setting, func(v value.Value) bool {
		text, _ := value.AsString(v)
		is, _ := value.AsBool(v)
		on = on || is || !slices.Contains([]string{"", "false", "0"}, strings.ToLower(text))
		return !on
	})
	return on
}
