package value

// premises are the conditions that every path of a world starts from. Setting a large server up makes
// thousands, and few bear on a handler, so they are kept apart and looked at only for an early decision.
type premises struct {
	all pathCondition
	// chunks is how many the decisions filled that had been made by then.
	chunks int32
}

func (p premises) isEarly(d Decision) bool { return chunkOf(d).index < p.chunks }

func (p premises) has(d Decision) bool {
	if !p.isEarly(d) {
		return false
	}
	_, found := pathCondition{chunkOf(d)}.firstIn(p.all)
	return found
}

func (p premises) bearOn(path pathCondition) bool { return len(path) > 0 && path[0].index < p.chunks }

// Trust takes the current path as given, whatever it rests on. No earlier state may be gone back to.
func (w *World) Trust() {
	for _, c := range w.approximate.in(w.path) {
		w.approximate[c.index] &^= c.bits
	}
	if len(w.path) == 0 {
		return
	}
	for w.decisions.len()%chunkSize != 0 {
		w.newDecision(nil, nil)
	}
	w.given, w.path = premises{w.given.all.union(w.path), int32(w.decisions.len() / chunkSize)}, nil
}
