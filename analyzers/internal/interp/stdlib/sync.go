package stdlib

import (
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

const errgroup = "golang.org/x/sync/errgroup."

func syncModels() map[string]model {
	all := map[string]model{
		"sync.Once.Do":           doOnce,
		"sync.WaitGroup.Go":      func(c call) value.Value { c.Go(c.arg(1), nil, c.At); return nil },
		"sync.WaitGroup.Wait":    func(c call) value.Value { c.Yield(); return nil },
		errgroup + "WithContext": func(c call) value.Value { return value.Tuple{c.NewPointer(nil, c.At), c.arg(0)} },
		errgroup + "Group.Go":    func(c call) value.Value { c.Go(c.later(errgroup+"run", c.Args...), nil, c.At); return nil },
		errgroup + "run":         runInGroup,
		errgroup + "Group.Wait":  func(c call) value.Value { c.Yield(); return c.Deref(c.FieldAddress(c.arg(0), "err", c.At), c.At) },
	}
	for _, key := range []string{
		"sync.Mutex.Lock", "sync.Mutex.Unlock", "sync.RWMutex.Lock", "sync.RWMutex.Unlock", "sync.RWMutex.RLock", "sync.RWMutex.RUnlock",
		"sync.WaitGroup.Add", "sync.WaitGroup.Done", errgroup + "Group.SetLimit",
	} {
		all[key] = func(call) value.Value { return nil }
	}
	for results, key := range []string{"sync.OnceFunc", "sync.OnceValue", "sync.OnceValues"} {
		all[key] = func(c call) value.Value { return c.later(key+"()", c.arg(0), c.NewPointer(nil, c.At)) }
		all[key+"()"] = func(c call) value.Value { return c.callOnce(results) }
	}
	return all
}

func doOnce(c call) value.Value {
	done := c.FieldAddress(c.arg(0), "done", c.At)
	c.either(c.IsZero(c.Deref(done, c.At)), func() {
		c.Assign(done, c.boolean(true), c.At)
		c.Apply(c.arg(1), 0)
	})
	return nil
}

// callOnce is given the function, and the address at which its results are kept.
func (c call) callOnce(results int) value.Value {
	kept := c.arg(1).(value.Pointer).Address
	return c.Split(c.Load(kept), func(earlier value.Value) value.Value {
		if earlier, ok := earlier.(*value.Hidden); ok {
			i := -1
			return interp.Results(results, func() value.Value { i++; return earlier.Values[i] })
		}
		if changed, ok := earlier.(*value.Unknown); ok {
			return interp.Results(results, func() value.Value { return changed.Elem() })
		}
		answer := c.Apply(c.arg(0), results)
		all, several := answer.(value.Tuple)
		if !several {
			all = value.Tuple{answer}
		}
		c.Store(kept, &value.Hidden{Origin: c.At, Values: all})
		return answer
	})
}

// runInGroup is given the group and a function, and keeps the first error.
func runInGroup(c call) value.Value {
	err, first := c.Apply(c.arg(1), 1), c.FieldAddress(c.arg(0), "err", c.At)
	if !c.Dead {
		earlier := c.Deref(first, c.At)
		c.Assign(first, c.Choose(c.IsZero(earlier), err, earlier), c.At)
	}
	return nil
}
