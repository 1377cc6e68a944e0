package value

// Cell is the address of a variable, or of one element of a slice.
type Cell int32

const (
	fanBits = 4
	fan     = 1 << fanBits
)

// heap maps cells to values. It is a radix tree that is copied on write, so a
// fork costs nothing and a join visits only what differs.
type heap struct {
	root   *heapNode
	height int
	// owner marks the nodes that no other heap shares.
	owner *byte
}

type heapNode struct {
	owner *byte
	kids  *[fan]*heapNode
	cells *[fan]Value
}

// zeroCell is stored for a zero value, since nil is a cell that this path never made.
type zeroCell struct{}

func (zeroCell) From() Origin { return Origin{} }

func stored(v Value) Value {
	if v == nil {
		return zeroCell{}
	}
	return v
}

func loaded(v Value) Value {
	if _, isZero := v.(zeroCell); isZero {
		return nil
	}
	return v
}

func (h *heap) holds(c Cell) bool { return c>>(fanBits*(h.height+1)) == 0 }

func (h *heap) get(c Cell) Value {
	if !h.holds(c) {
		return nil
	}
	n := h.root
	for level := h.height; level > 0 && n != nil; level-- {
		n = n.kids[c>>(fanBits*level)%fan]
	}
	if n == nil {
		return nil
	}
	return loaded(n.cells[c%fan])
}

func (h *heap) set(c Cell, v Value) {
	for !h.holds(c) {
		h.grow()
	}
	if h.owner == nil {
		h.owner = new(byte)
	}
	link := &h.root
	for level := h.height; ; level-- {
		if *link == nil || (*link).owner != h.owner {
			*link = (*link).copyFor(h.owner, level)
		}
		if level == 0 {
			(*link).cells[c%fan] = stored(v)
			return
		}
		link = &(*link).kids[c>>(fanBits*level)%fan]
	}
}

func (h *heap) grow() {
	h.root = &heapNode{kids: &[fan]*heapNode{h.root}}
	h.height++
}

func (n *heapNode) copyFor(owner *byte, level int) *heapNode {
	// A node and its array are one allocation.
	if level == 0 {
		leaf := new(struct {
			heapNode
			array [fan]Value
		})
		if leaf.heapNode = (heapNode{owner: owner, cells: &leaf.array}); n != nil {
			leaf.array = *n.cells
		}
		return &leaf.heapNode
	}
	inner := new(struct {
		heapNode
		array [fan]*heapNode
	})
	if inner.heapNode = (heapNode{owner: owner, kids: &inner.array}); n != nil {
		inner.array = *n.kids
	}
	return &inner.heapNode
}

// fork returns a heap that later writes to h leave alone.
func (h *heap) fork() heap {
	h.owner = nil
	return *h
}

// mergeHeaps calls both for each cell that the two hold differently. A cell that only one of them made is kept.
func mergeHeaps(a, b heap, both func(c Cell, x, y Value) Value) heap {
	for a.height < b.height {
		a.grow()
	}
	for b.height < a.height {
		b.grow()
	}
	return heap{root: mergeNodes(a.root, b.root, a.height, 0, both), height: a.height}
}

func mergeNodes(a, b *heapNode, level int, first Cell, both func(Cell, Value, Value) Value) *heapNode {
	if a == nil {
		return b
	}
	if b == nil || a == b {
		return a
	}
	merged := a.copyFor(nil, level)
	for i := range Cell(fan) {
		if level > 0 {
			merged.kids[i] = mergeNodes(a.kids[i], b.kids[i], level-1, first+i<<(fanBits*level), both)
		} else if x, y := a.cells[i], b.cells[i]; x == nil {
			merged.cells[i] = y
		} else if y != nil && x != y {
			merged.cells[i] = stored(both(first+i, loaded(x), loaded(y)))
		}
	}
	return merged
}
