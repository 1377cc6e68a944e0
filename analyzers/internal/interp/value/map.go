package value

import (
	"go/token"
	"slices"
	"strconv"
)

// Map is a map that is not nil. Its cell holds *Entries.
type Map struct {
	Origin
	Cell Cell
}

// Entries is the content of a map, in the order of insertion.
type Entries struct {
	Origin
	List []Entry
	// Rest stands for more entries, of which nothing is known.
	Rest *Unknown
}

// Entry is one key of a map.
type Entry struct {
	Key, Value Value
	// Maybe says that the map may lack it.
	Maybe bool
	// id is the same for equal keys, and empty for a key that is not a plain constant.
	id string
}

// Exact reports whether the number of entries is known.
func (e *Entries) Exact() bool {
	return e.Rest == nil && !slices.ContainsFunc(e.List, func(entry Entry) bool { return entry.Maybe })
}

func keyID(key Value) string {
	if boxed, ok := key.(*Interface); ok {
		if id := keyID(boxed.Value); id != "" {
			return boxed.Type.ID + id
		}
	}
	if Same(key, nil) {
		return " "
	}
	if s, ok := AsString(key); ok {
		return `"` + s
	}
	if n, ok := AsInt(key); ok {
		return "#" + strconv.FormatInt(n, 10)
	}
	return ""
}

// NewMap returns an empty map.
func (w *World) NewMap(from Origin) Map { return Map{from, w.New(&Entries{Origin: from})} }

// Entries returns the content of a map, widened if it depends on the path.
func (w *World) Entries(m Value) *Entries {
	switch m := w.Flatten(m).(type) {
	case nil:
		return &Entries{}
	case Map:
		return w.Entries(w.Cell(m.Cell))
	case *Entries:
		return m
	default:
		return &Entries{Origin: m.From(), Rest: w.Opaque(m)}
	}
}

// matches returns the decision that an entry has a key.
func (w *World) matches(entry Entry, key Value, id string) Decision {
	if id != "" && entry.id != "" {
		return Decided(id == entry.id)
	}
	return w.Equal(entry.Key, key)
}

// Lookup returns m[key], and whether it is there.
func (w *World) Lookup(m, key Value) Tuple {
	results := w.Map(m, func(m Value) Value {
		if handle, ok := m.(Map); ok {
			m = w.Cell(handle.Cell)
		}
		return w.Map(m, func(content Value) Value {
			return w.Map(key, func(key Value) Value { return w.lookup(w.Entries(content), key) })
		})
	})
	return Tuple{Nth(results, 0), Nth(results, 1)}
}

func (w *World) lookup(e *Entries, key Value) Value {
	w.Spend(len(e.List) >> 2)
	id := keyID(key)
	var result Value = Tuple{nil, nil}
	if e.Rest != nil {
		entry := e.Rest.Derive()
		entry.Labels = Union(entry.Labels, inField(e.Rest.Labels, Elements))
		if Through(entry.Labels, Members) != nil {
			// What is found out about an entry holds when it is looked up again.
			entry = w.Remembered(e.Rest, key, func() Value { return entry }).(*Unknown)
		}
		result = Tuple{w.covering(e.Rest, entry, Elements), e.Rest.Derive()}
		if w.Observer != nil && id == "" {
			// In a set, either result says that the key is there.
			w.noteComparison(w.Truth(Nth(result, 0)), key, e.Rest)
			w.noteComparison(w.Truth(Nth(result, 1)), key, e.Rest)
		}
	}
	if id == "" && len(e.List) > 0 && len(e.List) > w.Bounds.For(e.List[0].Value) {
		return w.anyEntry(e, key)
	}
	// A later entry wins over an earlier one whose unknown key may equal it.
	for _, entry := range e.List {
		d := w.matches(entry, key, id)
		if d == Never {
			continue
		}
		if entry.Maybe {
			d = w.Both(d, w.NewDecision(false))
		}
		result = w.simplify(choose(d, Tuple{entry.Value, Bool{Is: true}}, result))
	}
	return result
}

// anyEntry looks an unknown key up in a map that is too large to compare it with each entry.
func (w *World) anyEntry(e *Entries, key Value) Value {
	b, v := widening{World: w, approximate: true}, e.List[0].Value
	for _, entry := range e.List[1:] {
		v = b.values(v, entry.Value)
	}
	if e.Rest != nil {
		v = b.values(v, w.ElemOf(e.Rest))
	}
	return choose(w.Ask(token.MAP, key, e), Tuple{v, Bool{Is: true}}, Tuple{nil, nil})
}

// Put sets m[key]. It ends the path if m is nil.
func (w *World) Put(m, key, v Value) {
	w.editMap(m, key, v, func(list []Entry, at int, entry Entry) []Entry {
		if at < 0 {
			return append(list, entry)
		}
		list[at].Value, list[at].Maybe = v, entry.Maybe
		return list
	})
}

// Delete removes m[key].
func (w *World) Delete(m, key Value) {
	w.Split(m, func(m Value) Value {
		if m != nil {
			w.editMap(m, key, nil, func(list []Entry, at int, _ Entry) []Entry {
				if at < 0 {
					return list
				}
				return slices.Delete(list, at, at+1)
			})
		}
		return nil
	})
}

// editMap gives edit a copy of the entries, and the index of the one that certainly has the key.
func (w *World) editMap(m, key, v Value, edit func(list []Entry, at int, entry Entry) []Entry) {
	key = w.Flatten(key)
	w.Split(m, func(m Value) Value {
		switch m := m.(type) {
		case nil:
			w.Dead = true
		case Map:
			w.SetCell(m.Cell, w.Map(w.Cell(m.Cell), func(content Value) Value {
				e := *w.Entries(content)
				list, at, entry := w.locate(e.List, Entry{Key: key, Value: v, id: keyID(key)})
				e.List = edit(list, at, entry)
				return &e
			}))
		case *Unknown:
			w.StoreWithin(m, Elements+".", v)
		}
		return nil
	})
}

// locate copies list and finds the entry with a key. Those that only may have it become uncertain.
func (w *World) locate(list []Entry, entry Entry) ([]Entry, int, Entry) {
	w.Spend(len(list))
	list = append(make([]Entry, 0, len(list)+1), list...)
	at := -1
	for i := range list {
		switch d := w.matches(list[i], entry.Key, entry.id); {
		case !w.Possible(d.Not()):
			at = i
		case w.Possible(d):
			list[i].Maybe = true
		}
	}
	return list, at, entry
}

// Fill adds many entries to a new map at once.
func (w *World) Fill(m Map, keysAndValues []Value) {
	e := &Entries{Origin: m.Origin}
	seen := map[string]bool{}
	for len(keysAndValues) > 0 {
		id := keyID(keysAndValues[0])
		if id == "" || seen[id] {
			break
		}
		seen[id] = true
		e.List = append(e.List, Entry{Key: keysAndValues[0], Value: keysAndValues[1], id: id})
		keysAndValues = keysAndValues[2:]
	}
	w.SetCell(m.Cell, e)
	for pair := range slices.Chunk(keysAndValues, 2) {
		w.Put(m, pair[0], pair[1])
	}
}
