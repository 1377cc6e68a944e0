package calls

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"sort"
	"sync"
	"sync/atomic"
)

// Collections has the calls of slices, sort, maps and the containers of sync.
var Collections = []Case{
	{Run: func(a Args) string {
		return say(slices.Clone(a.L), slices.Clone(a.L) == nil, slices.Concat(a.L, a.M), slices.Repeat(a.L, a.I), cap(slices.Clip(a.L)), slices.Grow(a.L, a.I))
	}},
	{Run: func(a Args) string {
		return say(slices.Contains(a.L, a.S), slices.Index(a.L, a.S), slices.ContainsFunc(a.L, isShort), slices.IndexFunc(a.L, isShort), slices.Equal(a.L, a.M))
	}},
	{Run: func(a Args) string {
		return say(slices.Min(a.L), slices.Max(a.L), slices.MinFunc(a.L, byLength), slices.MaxFunc(a.L, byLength))
	}},
	{Run: func(a Args) string {
		return say(cmp.Compare(a.S, a.T), cmp.Less(a.I, a.J), cmp.Or(a.S, a.T), cmp.Or(a.I, a.J))
	}},
	{Run: func(a Args) string { return say(slices.Insert(a.L, a.I, a.M...), a.L) }},
	{Run: func(a Args) string {
		l := append(a.L, "x", "y")
		return say(slices.Delete(l, a.I, a.J), l)
	}},
	{Run: func(a Args) string {
		l := append(a.L, "x", "y")
		return say(slices.Replace(l, a.I, a.J, a.S), l)
	}},
	{Run: func(a Args) string { return say(slices.DeleteFunc(a.L, isShort), a.L) }},
	{Run: func(a Args) string {
		return say(slices.Compact(a.L), a.L, slices.CompactFunc(a.M, func(x, y string) bool { return len(x) == len(y) }), a.M)
	}},
	{Run: func(a Args) string {
		slices.Reverse(a.L)
		slices.Sort(a.M)
		return say(a.L, a.M)
	}},
	{Run: func(a Args) string {
		slices.SortFunc(a.L, byLength)
		slices.SortStableFunc(a.M, byLength)
		return say(a.L, a.M)
	}},
	{Run: func(a Args) string {
		l := slices.Repeat(a.L, 7)
		slices.SortFunc(l, byLength)
		return say(l)
	}},
	{Run: func(a Args) string {
		return say(slices.Sorted(slices.Values(a.L)), slices.SortedFunc(slices.Values(a.L), byLength), slices.SortedStableFunc(slices.Values(a.M), byLength))
	}},
	{Run: func(a Args) string { return say(slices.BinarySearch(a.L, a.S)) }},
	{Run: func(a Args) string {
		k, f := []int{a.I, a.J, 1}, []float64{a.F, 1}
		sort.Strings(a.L)
		sort.Ints(k)
		sort.Float64s(f)
		return say(a.L, k, f)
	}},
	{Run: func(a Args) string {
		sort.Slice(a.L, func(i, j int) bool { return a.L[i] > a.L[j] })
		sort.SliceStable(a.M, func(i, j int) bool { return len(a.M[i]) < len(a.M[j]) })
		return say(a.L, a.M)
	}},
	{Run: func(a Args) string {
		k := []int{a.I, a.J, 1}
		sort.Sort(sort.Reverse(sort.StringSlice(a.L)))
		sort.Stable(sort.IntSlice(k))
		return say(a.L, k)
	}},
	{Run: func(a Args) string {
		k := sort.IntSlice{a.I, a.J}
		k.Sort()
		sort.StringSlice(a.L).Sort()
		return say(a.L, k, sort.Search(a.J, func(i int) bool { return i >= a.I }))
	}},
	{Run: func(a Args) string {
		return say(slices.AppendSeq(a.M, slices.Values(a.L)), slices.Collect(slices.Chunk(a.L, a.J)), maps.Collect(slices.All(a.L)))
	}},
	{Run: func(a Args) string {
		s := ""
		for i, e := range slices.Backward(a.L) {
			s += fmt.Sprint(i, e)
		}
		return say(s)
	}},
	{Run: func(a Args) string {
		m := map[string]int{a.S: 1, "c": 2}
		c := maps.Clone(m)
		maps.Copy(c, map[string]int{a.U: 3})
		maps.DeleteFunc(m, func(_ string, n int) bool { return n == a.I })
		return say(m, c)
	}},
	{Run: func(a Args) string {
		m := map[string]int{"a": 1}
		maps.Insert(m, maps.All(map[string]int{a.S: 2}))
		return say(slices.Sorted(maps.Keys(m)), slices.Sorted(maps.Values(m)))
	}},
	{Run: func(a Args) string {
		var m sync.Map
		m.Store(a.S, 1)
		m.Store("a", 3)
		m.Delete(a.T)
		v, _ := m.LoadOrStore(a.U, 2)
		w, _ := m.LoadAndDelete("a")
		_, has := m.Load("a")
		n := 0
		m.Range(func(_, _ any) bool { n++; return true })
		return say(v, w, has, n)
	}},
	{Run: func(a Args) string {
		p := sync.Pool{New: func() any { return a.S }}
		return say(p.Get())
	}},
	{Run: func(a Args) string {
		var n atomic.Int32
		n.Store(int32(a.N))
		return say(n.Add(math.MaxInt32), n.Swap(1), n.CompareAndSwap(int32(a.I), 2), n.Load())
	}},
	{Run: func(a Args) string {
		var n atomic.Int64
		n.Store(a.N)
		return say(n.Add(math.MaxInt64), n.Swap(1), n.CompareAndSwap(int64(a.I), 2), n.Load())
	}},
	{Run: func(a Args) string {
		var n atomic.Uint32
		n.Store(uint32(a.N))
		return say(n.Add(math.MaxUint32), n.Swap(1), n.CompareAndSwap(uint32(a.I), 2), n.Load())
	}},
	{Run: func(a Args) string {
		var n atomic.Uint64
		n.Store(uint64(a.N))
		return say(n.Add(math.MaxUint64), n.Swap(1), n.CompareAndSwap(uint64(a.I), 2), n.Load())
	}},
	{Run: func(a Args) string {
		var b atomic.Bool
		b.Store(a.I > 0)
		return say(b.Swap(a.J > 0), b.CompareAndSwap(true, false), b.Load())
	}},
	{Run: func(a Args) string {
		var v atomic.Value
		v.Store(a.S)
		return say(v.Swap(a.T), v.CompareAndSwap(a.U, "x"), v.Load())
	}},
	{Run: func(a Args) string {
		var p atomic.Pointer[int]
		p.Store(&a.I)
		return say(*p.Swap(&a.J), p.CompareAndSwap(&a.I, nil), *p.Load())
	}},
	{Run: func(a Args) string {
		n := 0
		var once sync.Once
		f, v := sync.OnceFunc(func() { n++ }), sync.OnceValue(func() int { n += a.I; return n })
		once.Do(f)
		once.Do(f)
		f()
		return say(v(), v(), n)
	}},
	{Run: func(a Args) string {
		f := sync.OnceValues(func() (int, string) { a.I++; return a.I, a.S })
		f()
		return say(f())
	}},
	{Run: func(a Args) string {
		ctx, cancel := context.WithCancel(context.WithValue(context.WithValue(context.Background(), level(a.I), a.S), level(a.J), a.T))
		defer cancel()
		return say(context.WithoutCancel(ctx).Value(level(a.I)))
	}},
}
