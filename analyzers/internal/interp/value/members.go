package value

import "slices"

// MapMembers returns v with f of each value that it holds directly, or v itself if f changes none.
// It does not look into memory or into an Unknown, and f must turn an Unknown into an Unknown.
func MapMembers(v Value, f func(Value) Value) Value {
	m := &mapper{f: f}
	if made := m.rebuilt(v); m.changed {
		return made
	}
	return v
}

type mapper struct {
	f       func(Value) Value
	changed bool
}

func (m *mapper) rebuilt(v Value) Value {
	switch v := v.(type) {
	case Pointer:
		v.Within = m.unknown(v.Within)
		return v
	case *Text:
		return &Text{v.Origin, mapped(v.Pieces, func(p Piece) Piece { p.Hole = m.unknown(p.Hole); return p })}
	case *Struct:
		return &Struct{v.Origin, mapped(v.Fields, func(f Field) Field { return Field{f.Name, m.value(f.Value)} }), m.unknown(v.Rest)}
	case *Entries:
		list := mapped(v.List, func(e Entry) Entry { return Entry{m.value(e.Key), m.value(e.Value), e.Maybe, e.id} })
		return &Entries{v.Origin, list, m.unknown(v.Rest)}
	case *Interface:
		return &Interface{v.Origin, v.Type, m.value(v.Value), v.As}
	case *Func:
		made := *v
		if made.Bound = mapped(v.Bound, m.value); v.Dispatch != nil {
			made.Dispatch = m.value(v.Dispatch).(*Interface)
		}
		return &made
	case *Choice:
		return &Choice{v.If, m.value(v.Then), m.value(v.Else), v.leaves, v.callable}
	case *Gap:
		return &Gap{v.Origin, v.Why, mapped(v.Of, m.value), v.Approximate}
	case *Shuffled:
		return &Shuffled{v.Origin, m.value(v.Value)}
	case *Overflow:
		// It grows in place, so no copy of a world may share it.
		m.changed = true
		return NewOverflow()
	case *Hidden:
		return &Hidden{v.Origin, mapped(v.Values, m.value)}
	}
	return v
}

func (m *mapper) value(v Value) Value {
	made := m.f(v)
	m.changed = m.changed || made != v
	return made
}

func (m *mapper) unknown(u *Unknown) *Unknown {
	if u == nil {
		return nil
	}
	return m.value(u).(*Unknown)
}

// mapped returns f of each element, in the list itself as long as none changes.
func mapped[T comparable](list []T, f func(T) T) []T {
	made, shared := list, true
	for i, old := range list {
		if elem := f(old); elem != old {
			if shared {
				made, shared = slices.Clone(list), false
			}
			made[i] = elem
		}
	}
	return made
}
