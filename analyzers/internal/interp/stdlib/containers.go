package stdlib

import (
	"go/token"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// A sync.Map, a sync.Pool and each type of sync/atomic keeps its content in this field.
const content = "content"

func containerModels() map[string]model {
	all := map[string]model{
		"sync.Map.Load":          onEntries(func(c call, m value.Value) value.Value { return c.Lookup(m, c.arg(1)) }),
		"sync.Map.Store":         onEntries(func(c call, m value.Value) value.Value { c.putEntry(m); return nil }),
		"sync.Map.Delete":        onEntries(func(c call, m value.Value) value.Value { c.Delete(m, c.arg(1)); return nil }),
		"sync.Map.LoadOrStore":   onEntries(loadOrStore),
		"sync.Map.LoadAndDelete": onEntries(loadAndDelete),
		"sync.Map.Range":         onEntries(rangeEntries),
		"sync.Pool.Get":          getFromPool,
		"sync.Pool.Put":          onFirst(putInPool),
	}
	for _, t := range []string{"Bool", "Int32", "Int64", "Uint32", "Uint64", "Pointer", "Value"} {
		all["sync/atomic."+t+".Load"] = call.loadContent
		all["sync/atomic."+t+".Store"] = func(c call) value.Value { c.swapContent(c.arg(1)); return nil }
		all["sync/atomic."+t+".Swap"] = func(c call) value.Value { return c.swapContent(c.arg(1)) }
		all["sync/atomic."+t+".CompareAndSwap"] = compareAndSwap
	}
	for name, t := range map[string]ir.Type{
		"Int32": {Kind: ir.KindInt, Size: 4}, "Int64": {Kind: ir.KindInt, Size: 8}, "Uint32": {Kind: ir.KindUint, Size: 4}, "Uint64": {Kind: ir.KindUint, Size: 8},
	} {
		all["sync/atomic."+name+".Add"] = func(c call) value.Value {
			sum := c.Binary(token.ADD, &value.Type{Type: t}, c.loadContent(), c.arg(1), c.At)
			c.swapContent(sum)
			return sum
		}
	}
	return all
}

func (c call) loadContent() value.Value {
	return c.Deref(c.FieldAddress(c.arg(0), content, c.At), c.At)
}

func (c call) swapContent(v value.Value) value.Value {
	old := c.loadContent()
	c.Assign(c.FieldAddress(c.arg(0), content, c.At), v, c.At)
	return old
}

func compareAndSwap(c call) value.Value {
	same := c.Equal(c.loadContent(), c.arg(1))
	c.either(same, func() { c.swapContent(c.arg(2)) })
	return value.Condition(same)
}

// onEntries gives a model the map behind a sync.Map, which it makes on first use.
func onEntries(m func(c call, entries value.Value) value.Value) model {
	return onFirst(func(c call) value.Value {
		return c.Split(c.loadContent(), func(entries value.Value) value.Value {
			if own, ok := c.arg(0).(value.Pointer); ok && entries == nil {
				entries = c.NewMap(c.At)
				c.Store(own.Field(content), entries)
			}
			return m(c, entries)
		})
	})
}

func (c call) putEntry(m value.Value) {
	if own, ok := c.arg(0).(value.Pointer); ok && own.Within == nil {
		c.NoteEntry(own.Cell, c.arg(1), c.arg(2), c.At)
	}
	c.Put(m, c.arg(1), c.arg(2))
}

func loadOrStore(c call, m value.Value) value.Value {
	found := c.Lookup(m, c.arg(1))
	return c.Branch(c.Truth(found[1]), func() value.Value { return found }, func() value.Value {
		c.putEntry(m)
		return value.Tuple{c.arg(2), nil}
	})
}

func loadAndDelete(c call, m value.Value) value.Value {
	found := c.Lookup(m, c.arg(1))
	c.Delete(m, c.arg(1))
	return found
}

func rangeEntries(c call, m value.Value) value.Value {
	return c.Apply(c.iterateMap(m, keysAndElems), 0, c.arg(1))
}

func putInPool(c call) value.Value {
	if pool, ok := c.arg(0).(value.Pointer); ok {
		kept := c.arg(1)
		if earlier := c.Load(pool.Field(content)); earlier != nil && !value.Same(earlier, kept) {
			kept = c.Choose(c.NewDecision(false), kept, earlier)
		}
		c.Store(pool.Field(content), kept)
	}
	return nil
}

// getFromPool gives any value that was put in, or a new one, since the pool may have dropped them.
func getFromPool(c call) value.Value {
	kept, makeOne := c.loadContent(), c.Deref(c.FieldAddress(c.arg(0), "New", c.At), c.At)
	reuses := c.IsZero(kept).Not()
	if reuses != value.Never {
		reuses = c.Both(reuses, c.NewDecision(false))
	}
	return c.Branch(reuses, func() value.Value { return kept }, func() value.Value {
		return c.Branch(c.IsZero(makeOne), func() value.Value { return nil }, func() value.Value { return c.Apply(makeOne, 1) })
	})
}
