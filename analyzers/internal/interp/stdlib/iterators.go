package stdlib

import (
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

// yielded picks what an iterator yields for a key and its element.
type yielded func(key, elem value.Value) []value.Value

func keysOnly(key, _ value.Value) []value.Value        { return []value.Value{key} }
func elemsOnly(_, elem value.Value) []value.Value      { return []value.Value{elem} }
func keysAndElems(key, elem value.Value) []value.Value { return []value.Value{key, elem} }

func iteratorModels() map[string]model {
	all := map[string]model{
		"slices.Collect":   func(c call) value.Value { return c.collect(nil, c.arg(0)) },
		"slices.AppendSeq": func(c call) value.Value { return c.collect(c.arg(0), c.arg(1)) },
		"maps.Collect":     func(c call) value.Value { return c.insert(c.NewMap(c.At), c.arg(0)) },
		"maps.Insert":      func(c call) value.Value { c.insert(c.arg(0), c.arg(1)); return nil },
		"maps.Copy":        copyMap,
		"maps.Clone":       pure(cloneMap),
		"maps.DeleteFunc":  deleteFromMap,
	}
	for key, start := range map[string]model{
		"slices.Values":   func(c call) value.Value { return c.iterateSlice(c.arg(0), elemsOnly) },
		"slices.All":      func(c call) value.Value { return c.iterateSlice(c.arg(0), keysAndElems) },
		"slices.Backward": pure(backward),
		"slices.Chunk":    pure(chunk),
		"maps.Keys":       func(c call) value.Value { return c.iterateMap(c.arg(0), keysOnly) },
		"maps.Values":     func(c call) value.Value { return c.iterateMap(c.arg(0), elemsOnly) },
		"maps.All":        func(c call) value.Value { return c.iterateMap(c.arg(0), keysAndElems) },
	} {
		all[key] = func(c call) value.Value { return c.later(key+iterating, c.Args...) }
		all[key+iterating] = func(c call) value.Value {
			last := len(c.Args) - 1
			return c.Apply(start(c.with(c.Args[:last])), 0, c.Args[last])
		}
	}
	return all
}

// iterating ends the key of the iterator that a function returns.
const iterating = "()"

// iterator returns a function that yields what loop passes it, until told to stop.
func (c call) iterator(loop func(interp.Pass), pick yielded) value.Value {
	return &value.Func{Origin: c.At, Native: func(args []value.Value) value.Value {
		goOn := c.New(c.boolean(true))
		loop(func(key, elem value.Value) {
			c.either(c.Truth(c.Cell(goOn)), func() { c.SetCell(goOn, c.Apply(args[0], 1, pick(key, elem)...)) })
		})
		return nil
	}}
}

func (c call) iterateSlice(list value.Value, pick yielded) value.Value {
	return c.iterator(func(pass interp.Pass) {
		c.Split(list, func(list value.Value) value.Value { c.RangeSlice(list, c.At, pass); return nil })
	}, pick)
}

func (c call) iterateMap(m value.Value, pick yielded) value.Value {
	return c.iterator(func(pass interp.Pass) { c.RangeMap(m, c.At, pass) }, pick)
}

func backward(c call) value.Value {
	s, _ := c.arg(0).(value.Slice)
	if _, exact := c.exact(c.arg(0)); !exact {
		return c.iterator(func(pass interp.Pass) {
			gap := c.GapOf(c.Elems(c.arg(0)), c.Opaque(c.arg(0)))
			c.Repeat(func() { pass(c.Unknown(c.At, c.arg(0)), c.Element(gap)) })
		}, keysAndElems)
	}
	return c.iterator(func(pass interp.Pass) {
		for i := s.Len - 1; i >= 0; i-- {
			pass(c.integer(i), c.Load(s.At(i)))
		}
	}, keysAndElems)
}

func chunk(c call) value.Value {
	s, _ := c.arg(0).(value.Slice)
	size, known := value.AsInt(c.arg(1))
	if _, exact := c.exact(c.arg(0)); !known || size < 1 || !exact {
		return c.iterator(func(pass interp.Pass) {
			c.Repeat(func() {
				pass(nil, c.NewSlice(c.At, []value.Value{c.GapOf(c.Elems(c.arg(0)), c.Opaque(c.arg(0)))}, 0))
			})
		}, elemsOnly)
	}
	var chunks []value.Value
	for rest := s; rest.Len > 0; {
		part := rest
		part.Len = int(min(size, int64(rest.Len)))
		part.Cap = part.Len
		chunks, rest.Offset, rest.Len = append(chunks, part), rest.Offset+part.Len, rest.Len-part.Len
	}
	return c.iterateSlice(c.NewSlice(c.At, chunks, 0), elemsOnly)
}

func (c call) eachOf(iterator value.Value, pass interp.Pass) {
	c.Split(iterator, func(iterator value.Value) value.Value { c.RangeFunc(iterator, c.At, pass); return nil })
}

func (c call) collect(onto, iterator value.Value) value.Value {
	list := c.New(onto)
	c.eachOf(iterator, func(elem, _ value.Value) {
		c.SetCell(list, c.Append(c.Cell(list), c.NewSlice(c.At, []value.Value{elem}, 0), c.lastTypeArg(), c.At))
	})
	return c.Resolve(c.Cell(list))
}

func (c call) insert(m, iterator value.Value) value.Value {
	c.eachOf(iterator, func(key, elem value.Value) { c.Put(m, key, elem) })
	return m
}

func copyMap(c call) value.Value {
	from := c.Entries(c.arg(1))
	for _, entry := range from.List {
		there := value.Always
		if entry.Maybe {
			there = c.NewDecision(false)
		}
		c.either(there, func() { c.Put(c.arg(0), entry.Key, entry.Value) })
	}
	if from.Rest != nil {
		c.Repeat(func() { c.Put(c.arg(0), from.Rest.Derive(), from.Rest.Derive()) })
	}
	return nil
}

func cloneMap(c call) value.Value {
	switch original := c.arg(0).(type) {
	case nil:
		return nil
	case value.Map:
		return value.Map{Origin: original.Origin, Cell: c.New(c.Cell(original.Cell))}
	}
	return value.Map{Origin: c.At, Cell: c.New(c.Entries(c.arg(0)))}
}

func deleteFromMap(c call) value.Value {
	c.RangeMap(c.arg(0), c.At, func(key, elem value.Value) {
		c.either(c.Truth(c.Apply(c.arg(1), 1, key, elem)), func() { c.Delete(c.arg(0), key) })
	})
	return nil
}
