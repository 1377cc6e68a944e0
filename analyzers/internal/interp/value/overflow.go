package value

import "slices"

// Overflow stands, among the values that an Unknown may be, for the references that did not fit there.
// Only a write through the unknown looks at them. So it can grow in place, and a loop's widening still ends.
type Overflow struct {
	Origin
	members []Value
	has     map[Value]bool
	// part, if set, makes it stand for that field of each member, or for their Elements.
	part  string
	parts map[string]*Overflow
}

// partOf returns the overflow that stands for a part of each member, the same one each time.
func (o *Overflow) partOf(name string) *Overflow {
	if o.parts == nil {
		o.parts = map[string]*Overflow{}
	}
	if o.parts[name] == nil {
		o.parts[name] = &Overflow{members: []Value{o}, part: name}
	}
	return o.parts[name]
}

// NewOverflow returns one that stands for these values.
func NewOverflow(members ...Value) *Overflow {
	return &Overflow{members: members, has: map[Value]bool{}}
}

// spill adds a value to the overflow of an unknown.
func (u *Unknown) spill(member Value) {
	if !IsReference(member) {
		return
	}
	i := slices.IndexFunc(u.May, func(v Value) bool { o, ok := v.(*Overflow); return ok && o.part == "" })
	if i < 0 {
		i, u.May = len(u.May), append(slices.Clip(u.May), NewOverflow())
	}
	if o := u.May[i].(*Overflow); member != o && !o.has[member] {
		o.members, o.has[member] = append(o.members, member), true
	}
}

// Spilled returns what the overflows among some values stand for.
func (w *World) Spilled(values ...Value) []Value {
	return w.spilled(values, map[*Overflow]bool{})
}

func (w *World) spilled(values []Value, opened map[*Overflow]bool) (all []Value) {
	for _, v := range values {
		o, ok := v.(*Overflow)
		if !ok || opened[o] {
			continue
		}
		opened[o] = true
		w.Spend(len(o.members))
		for _, member := range slices.Concat(o.members, w.spilled(o.members, opened)) {
			switch _, nested := member.(*Overflow); {
			case nested:
			case o.part == "":
				all = append(all, member)
			default:
				all = append(all, w.inside(member, o.part, 0)...)
			}
		}
	}
	return all
}
