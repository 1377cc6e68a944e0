package interp

import (
	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// Oracle knows more of some unknowns than the machine does, as a schema does of a document. Each method may decline.
type Oracle interface {
	// Lookup returns u[key], and whether it is there.
	Lookup(u *value.Unknown, key value.Value, at value.Origin) (found value.Tuple, answered bool)
	// Put hears of u[key] = v, and reports whether Lookup will take that into account.
	Put(u *value.Unknown, key, v value.Value) (answered bool)
	// HasType is Machine.HasType. checked is false for an assertion that panics if it fails.
	HasType(u *value.Unknown, t *value.Type, checked bool, at value.Origin) (holds value.Decision, content value.Value, answered bool)
}

// lookup is World.Lookup, with the oracle asked first.
func (m *Machine) lookup(in, key value.Value, at value.Origin) value.Tuple {
	if m.Oracle == nil {
		return m.Lookup(in, key)
	}
	found := m.Map(in, func(in value.Value) value.Value {
		u, unknown := in.(*value.Unknown)
		if !unknown {
			return m.Lookup(in, key)
		}
		return m.Map(key, func(key value.Value) value.Value {
			if found, answered := m.Oracle.Lookup(u, key, at); answered {
				return found
			}
			return m.Lookup(u, key)
		})
	})
	return value.Tuple{value.Nth(found, 0), value.Nth(found, 1)}
}

// put is World.Put, with the oracle asked first.
func (m *Machine) put(in, key, v value.Value) {
	if m.Oracle == nil {
		m.Put(in, key, v)
		return
	}
	m.Split(in, func(in value.Value) value.Value {
		if u, unknown := in.(*value.Unknown); !unknown || !m.Oracle.Put(u, key, v) {
			m.Put(in, key, v)
		}
		return nil
	})
}

// hasType is HasType, with the oracle asked first.
func (m *Machine) hasType(v value.Value, t *value.Type, checked bool, at value.Origin) (value.Decision, value.Value) {
	if u, unknown := v.(*value.Unknown); unknown && m.Oracle != nil {
		if holds, content, answered := m.Oracle.HasType(u, t, checked, at); answered {
			return holds, content
		}
	}
	return m.HasType(v, t)
}

// tell hands v to a function of the Watcher, which may be nil, and returns it.
func tell(watch func(value.Value), v value.Value) value.Value {
	if watch != nil {
		watch(v)
	}
	return v
}
