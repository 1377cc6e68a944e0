package value

// Walk calls visit for v and, while visit returns true, for all that it holds or refers to on the current path.
// It does not enter functions.
func (w *World) Walk(v Value, visit func(Value) bool) {
	(&walker{World: w, visit: visit}).value(v)
}

type walker struct {
	*World
	visit func(Value) bool
	seen  map[Value]bool
}

func (k *walker) value(v Value) {
	k.Spend(1)
	switch v := k.Resolve(v).(type) {
	case nil:
	case *Choice:
		if k.firstTime(v) {
			k.Each(v, k.value)
		}
	case Bool, Int, Float, *Func, *Hidden:
		k.visit(v)
	case Tuple:
		k.all(v)
	case *Text, *Interface, *Struct:
		// Only references can lead back to themselves.
		if k.visit(v) {
			k.members(v)
		}
	case *Unknown:
		if k.visit(v) && v.May != nil && k.firstTime(v) {
			k.members(v)
		}
	default:
		if k.firstTime(v) && k.visit(v) {
			k.members(v)
		}
	}
}

func (k *walker) firstTime(v Value) bool {
	if k.seen[v] {
		return false
	}
	if k.seen == nil {
		k.seen = map[Value]bool{}
	}
	k.seen[v] = true
	return true
}

func (k *walker) all(values []Value) {
	for _, v := range values {
		k.value(v)
	}
}

func (k *walker) unknown(u *Unknown) {
	if u != nil {
		k.value(u)
	}
}

func (k *walker) members(v Value) {
	switch v := v.(type) {
	case *Text:
		for _, p := range v.Pieces {
			k.unknown(p.Hole)
		}
	case *Unknown:
		k.all(v.May)
	case *Struct:
		for _, f := range v.Fields {
			k.value(f.Value)
		}
		k.unknown(v.Rest)
	case *Interface:
		k.value(v.Value)
	case Pointer:
		k.value(k.Raw(v.Address))
	case Slice:
		k.all(k.Elems(v))
	case *Gap:
		k.all(v.Of)
	case *Shuffled:
		k.value(v.Value)
	case Map:
		k.value(k.Cell(v.Cell))
	case *Entries:
		for _, entry := range v.List {
			k.value(entry.Key)
			k.value(entry.Value)
		}
		k.unknown(v.Rest)
	}
}

// Opaque returns v as an unknown, which stands for it in a computation that cannot be done.
func (w *World) Opaque(v Value) *Unknown {
	if u, ok := v.(*Unknown); ok {
		return u
	}
	u := &Unknown{Origin: OriginOf(v), Why: unknownPath, Approximate: IsApproximate(v) || Leaves(v) > 1}
	if gap, ok := v.(*Gap); ok {
		u.Approximate = gap.Approximate
	}
	if cause := w.Cause(v); cause != nil {
		u.Origin, u.Why = cause.Origin, cause.Why
	}
	if t, ok := v.(*Text); ok {
		u.Labels, u.NonZero = w.collapsed(t), w.isNonZero(t)
	}
	return u
}

// Cause returns the first unknown that v holds, or nil.
func (w *World) Cause(v Value) *Unknown {
	var cause *Unknown
	if c, ok := v.(*Choice); ok && w.blame(c.If) != nil {
		return w.blame(c.If)
	}
	w.Walk(v, func(v Value) bool {
		if cause != nil {
			return false
		}
		switch v := v.(type) {
		case *Unknown:
			cause = v
		case *Gap:
			cause = &Unknown{Origin: v.Origin, Why: v.Why}
		case *Shuffled:
			cause = &Unknown{Origin: v.Origin, Why: MapOrder, Approximate: true}
		}
		return cause == nil
	})
	return cause
}
