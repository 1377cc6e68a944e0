package value

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// Havoc forgets the memory that v refers to, since external code may have written
// to it. What takes its place is like the model. It returns those unknowns.
func (w *World) Havoc(v Value, model *Unknown) (replacements []*Unknown) {
	for _, a := range w.writable(v) {
		replacements = append(replacements, w.HavocAt(a, model))
	}
	return replacements
}

// HavocSparing is Havoc for code that is known to leave some fields of structs alone.
func (w *World) HavocSparing(v Value, model *Unknown, spared func(Field) bool) {
	for _, a := range w.writable(v) {
		var kept []Field
		if s, ok := w.Resolve(w.Raw(a)).(*Struct); ok {
			kept = slices.DeleteFunc(slices.Clone(s.Fields), func(f Field) bool { return !spared(f) })
		}
		if rest := w.HavocAt(a, model); len(kept) > 0 {
			w.Store(a, &Struct{rest.Origin, kept, rest})
		}
	}
}

// HavocBehind forgets what a reference can lead to if a call that was not entered gave it, since a value is written through it.
func (w *World) HavocBehind(reference, written Value) {
	u, ok := reference.(*Unknown)
	if !ok || u.Fresh || w.WrittenThroughResult == nil {
		return
	}
	for _, call := range u.ResultOf {
		w.WrittenThroughResult(call.(*Func), &Unknown{Origin: u.Origin, Why: u.Why, Approximate: true, Labels: Possibly(w.Labels(written))})
	}
}

// writable returns the places that v refers to.
func (w *World) writable(v Value) (addresses []Address) {
	k := &walker{World: w}
	k.visit = func(v Value) bool {
		switch v := v.(type) {
		case *Overflow:
			if v.part == "" {
				k.all(v.members)
			} else {
				k.all(w.Spilled(v))
			}
		case *Interface:
			return !v.isSealed()
		case Pointer:
			addresses = append(addresses, v.Address)
		case Map:
			addresses = append(addresses, Address{Cell: v.Cell})
		case Slice:
			if v.InArray && v.Len > w.Bounds.Passes {
				// Each store copies the array, so a long one is forgotten whole.
				addresses = append(addresses, v.Base)
				break
			}
			for i := range v.Len {
				addresses = append(addresses, v.At(i))
			}
		}
		return true
	}
	k.value(v)
	return slices.DeleteFunc(addresses, func(a Address) bool { return a.Within != nil })
}

// HavocAt forgets what is at one address, and returns what takes its place.
func (w *World) HavocAt(a Address, model *Unknown) *Unknown {
	u := model.Elem()
	switch old := w.Raw(a).(type) {
	case nil:
	case *Unknown:
		u.Approximate, u.May, u.Labels = u.Approximate || old.Approximate, old.May, Union(u.Labels, old.Labels)
		u.Holds = Held(u.Holds, old.Holds)
	case *Entries:
		if len(old.List) > 0 {
			u.Approximate, u.May = true, []Value{old}
		}
		if old.Rest != nil {
			u.Labels = Union(u.Labels, old.Rest.Labels)
		}
	default:
		// It may be as it was, and then a branch on it is no free choice.
		u.Approximate = u.Approximate || w.holdsConstant(old)
		if IsReference(old) {
			u.May = []Value{old}
		} else {
			u.Labels = Union(u.Labels, Possibly(w.Labels(old)))
		}
	}
	w.Store(a, u)
	return u
}

func (w *World) holdsConstant(v Value) bool {
	found := false
	w.Walk(v, func(v Value) bool {
		switch v.(type) {
		case Bool, Int, *Text, *Func:
			found = true
		}
		return !found
	})
	return found
}

// havocWithin forgets only a path within the target, where it is a pointer.
func (w *World) havocWithin(target Value, path string, model *Unknown) {
	if _, isOverflow := target.(*Overflow); isOverflow {
		for _, member := range w.Spilled(target) {
			w.havocWithin(member, path, model)
		}
		return
	}
	if boxed, ok := target.(*Interface); ok {
		target = boxed.Value
	}
	if pointer, ok := target.(Pointer); ok && pointer.Within == nil && !strings.HasPrefix(path, Elements) {
		pointer.Path += path
		w.HavocAt(pointer.Address, model)
		return
	}
	w.Havoc(target, model)
}

// isSealed reports whether an interface holds a followed transport, which a client only calls.
func (i *Interface) isSealed() bool {
	return i.As != nil && i.As.ID == "net/http.RoundTripper" && i.Type.Kind == ir.KindPointer && i.Type.Elem.Fields != nil
}
