package memo

import (
	"encoding/binary"
	"reflect"

	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// encoder writes a value as gob would, but for its sites and functions, which it writes as references to the entry's units.
type encoder struct {
	*index
	entry
	numbers map[*unit]int64
	// shared numbers the other pointers, from 1. The events of a trace share most of their stacks.
	shared map[any]int64
	// lost says that some site is in no unit.
	lost bool
}

func encode[T any](x *index, result T, used []*ir.Func) entry {
	e := &encoder{index: x, numbers: map[*unit]int64{}, shared: map[any]int64{}}
	for _, code := range used {
		e.use(x.ofFunc[code])
	}
	x.locate(e.used...)
	if e.value(reflect.ValueOf(result)); e.lost {
		return entry{}
	}
	return e.entry
}

// use returns the number of a unit in the entry, from 1. That of nil is 0.
func (e *encoder) use(u *unit) int64 {
	if u != nil && e.numbers[u] == 0 {
		e.used = append(e.used, u)
		e.numbers[u] = int64(len(e.used))
	}
	return e.numbers[u]
}

func (e *encoder) number(n int64) { e.data = binary.AppendVarint(e.data, n) }

func (e *encoder) flag(set bool) bool {
	if set {
		e.number(1)
	} else {
		e.number(0)
	}
	return set
}

func (e *encoder) value(v reflect.Value) {
	switch {
	case v.Kind() == reflect.Bool:
		e.flag(v.Bool())
	case v.CanInt():
		e.number(v.Int())
	case v.CanUint():
		e.number(int64(v.Uint()))
	case v.Kind() == reflect.String:
		e.number(int64(v.Len()))
		e.data = append(e.data, v.String()...)
	case v.Kind() == reflect.Slice:
		e.number(int64(v.Len()))
		for i := range v.Len() {
			e.value(v.Index(i))
		}
	case v.Kind() == reflect.Pointer:
		e.pointer(v)
	default:
		for i := range v.NumField() { //nolint:modernize // Fields also builds a description of each field, which is slow
			e.value(v.Field(i))
		}
	}
}

func (e *encoder) pointer(v reflect.Value) {
	if !e.flag(!v.IsNil()) {
		return
	}
	switch p := v.Interface().(type) {
	case *ir.Func:
		e.number(e.use(e.ofFunc[p]))
	case *ir.Site:
		at, found := e.placeOf(p)
		e.number(e.use(at.unit))
		e.number(int64(at.number))
		e.lost = e.lost || !found
	default:
		if e.number(e.shared[p]); e.shared[p] == 0 {
			e.shared[p] = int64(len(e.shared) + 1)
			e.value(v.Elem())
		}
	}
}

// decoder reads what an encoder of the same program wrote. The cache's checksum and key see to that.
type decoder struct {
	entry
	shared []reflect.Value
}

func decode[T any](e entry) (result T) {
	(&decoder{entry: e}).value(reflect.ValueOf(&result).Elem())
	return result
}

func (d *decoder) number() int64 {
	n, size := binary.Varint(d.data)
	d.data = d.data[size:]
	return n
}

func (d *decoder) value(v reflect.Value) {
	if v.Kind() == reflect.Struct {
		for i := range v.NumField() { //nolint:modernize // as in the encoder
			d.value(v.Field(i))
		}
		return
	}
	switch n := d.number(); {
	case n == 0:
	case v.Kind() == reflect.Bool:
		v.SetBool(true)
	case v.CanInt():
		v.SetInt(n)
	case v.CanUint():
		v.SetUint(uint64(n))
	case v.Kind() == reflect.String:
		v.SetString(string(d.data[:n]))
		d.data = d.data[n:]
	case v.Kind() == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), int(n), int(n)))
		for i := range v.Len() {
			d.value(v.Index(i))
		}
	default:
		d.pointer(v)
	}
}

func (d *decoder) pointer(v reflect.Value) {
	switch p := v.Addr().Interface().(type) {
	case **ir.Func:
		*p = d.used[d.number()-1].code
	case **ir.Site:
		u := d.used[d.number()-1]
		*p = u.allSites()[d.number()]
	default:
		if number := d.number(); number > 0 {
			v.Set(d.shared[number-1])
			return
		}
		v.Set(reflect.New(v.Type().Elem()))
		d.shared = append(d.shared, v)
		d.value(v.Elem())
	}
}
