package effects

import (
	"slices"
	"strconv"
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

// librarySwitch is a dry-run switch among the fields of a value that a library made.
type librarySwitch struct {
	of   *value.Unknown
	name string
}

// noteSwitch keeps, for the path, what the handler sets such a switch to. The interpreter keeps nothing that is stored there.
func (r *Run) noteSwitch(a value.Address, v value.Value) {
	if name, only := strings.CutSuffix(a.Path, "."); only && a.Within != nil && !strings.Contains(name, ".") && mutation.NamesDryRun(name) {
		key := librarySwitch{a.Within, name}
		if r.switches[key] == 0 {
			r.switches[key] = len(r.switches) + 1
		}
		r.Store(r.placeOf(key), r.NewPointer(v, value.OriginOf(v)))
	}
}

// placeOf returns where a pointer to a switch's setting is kept. That is nil on the paths that have not set it.
func (r *Run) placeOf(key librarySwitch) value.Address {
	return value.Address{Cell: r.remembered}.Field("switch" + strconv.Itoa(r.switches[key]))
}

// fieldOf returns a field of a struct, or what the handler has set it to if it is a library's switch.
func (r *Run) fieldOf(v value.Value, name string) value.Value {
	u, _ := v.(*value.Unknown)
	if key := (librarySwitch{u, name}); r.switches[key] != 0 {
		set := r.Load(r.placeOf(key))
		return r.Choose(r.IsZero(set), r.Field(v, name), set)
	}
	return r.Field(v, name)
}
