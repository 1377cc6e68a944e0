package effects

import (
	"slices"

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
	// elsewhere holds the names that it has on any path.
	elsewhere map[string]bool
}

// hides reports whether the mask may hide what is under a key, and excuses the names that may match it.
func (m mask) hides(key value.Value) bool {
	text, known := value.AsString(key)
	hidden := m.open
	for _, redacted := range m.names {
		if !known || text == redacted.name {
			redacted.excused, hidden = true, true
		}
	}
	return hidden
}

func (a *answer) withMask(v value.Value, judge func(value.Value, mask)) {
	elsewhere := map[string]bool{}
	a.eachElement(a.Field(v, "Redacted"), func(elem value.Value) {
		name, _ := value.AsString(elem)
		elsewhere[name] = true
	})
	a.Each(a.Field(v, "Redacted"), func(list value.Value) {
		m := mask{elsewhere: elsewhere}
		a.eachElement(list, func(elem value.Value) {
			name, known := value.AsString(elem)
			if m.open = m.open || !known; known {
				m.names = append(m.names, a.redaction(name, value.OriginOf(elem).Or(value.OriginOf(v))))
			} else if _, built := list.(value.Slice); built && !value.IsLossy(elem) {
				a.happens(Redacts, value.OriginOf(list).Or(value.OriginOf(v)), "")
			}
		})
		judge(v, m)
	})
}

func (a *answer) redaction(name string, at value.Origin) *redaction {
	a.happens(Redacts, at, name)
	i := slices.IndexFunc(a.redactions, func(r *redaction) bool { return r.name == name && r.At == at.At })
	if i < 0 {
		i, a.redactions = len(a.redactions), append(a.redactions, &redaction{Origin: at, name: name})
	}
	return a.redactions[i]
}
