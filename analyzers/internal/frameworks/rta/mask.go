package rta

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/effects"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// redaction is a name in a Redacted list.
type redaction struct {
	value.Origin
	name string
	// excused says that on some path it matches, or may.
	excused bool
}

// mask is a view's Redacted list on one path.
type mask struct {
	names []*redaction
	// open says that it may hold other names too.
	open bool
	// unknown holds those others.
	unknown []value.Value
	// imprecise is called when an approximation excuses a name.
	imprecise func()
	// elsewhere holds the names that it has on any path.
	elsewhere map[string]bool
}

// hides reports whether the mask may hide what is under a key, and whether it certainly does. It excuses the names that may match the key.
func (m mask) hides(key value.Value) (hidden, certain bool) {
	text, known := value.AsString(key)
	certain = slices.ContainsFunc(m.unknown, func(name value.Value) bool { return value.Same(name, key) })
	for _, redacted := range m.names {
		if !known || text == redacted.name {
			redacted.excused, hidden, certain = true, true, certain || known
		}
	}
	if value.IsApproximate(key) && len(m.names) > 0 {
		m.imprecise()
	}
	return hidden || m.open, certain
}

func (a *answer) withMask(v value.Value, judge func(value.Value, mask)) {
	elsewhere := map[string]bool{}
	a.eachElement(a.Field(v, "Redacted"), func(elem value.Value) {
		name, _ := value.AsString(elem)
		elsewhere[name] = true
	})
	a.Each(a.Field(v, "Redacted"), func(list value.Value) {
		m := mask{elsewhere: elsewhere, imprecise: a.Imprecise}
		a.eachElement(list, func(elem value.Value) {
			name, known := value.AsString(elem)
			if m.open = m.open || !known; known {
				m.names = append(m.names, a.redaction(name, value.OriginOf(elem).Or(value.OriginOf(v))))
			} else if _, built := list.(value.Slice); built {
				m.unknown = append(m.unknown, elem)
				a.redacts(value.OriginOf(list).Or(value.OriginOf(v)), "", !value.IsApproximate(elem))
			}
		})
		judge(v, m)
	})
}

func (a *answer) redaction(name string, at value.Origin) *redaction {
	a.redacts(at, name, true)
	i := slices.IndexFunc(a.redactions, func(r *redaction) bool { return r.name == name && r.At == at.At })
	if i < 0 {
		i, a.redactions = len(a.redactions), append(a.redactions, &redaction{Origin: at, name: name})
	}
	return a.redactions[i]
}

func (a *answer) redacts(at value.Origin, name string, certain bool) {
	if a.handler.Reveals {
		a.Suspect(effects.Redacts, at, name, certain)
	} else {
		a.Observe(effects.Redacts, at, name)
	}
}
