package value

import "slices"

// Label marks a value with what it is made from. The interpreter carries labels along as their kinds
// ask, and leaves their meaning to whoever made them.
type Label struct {
	Origin
	Kind *LabelKind
	// Name tells apart labels of one kind.
	Name string
	// Of is the value that was first given the label. On a path where that is empty, no text holds it.
	Of *Unknown
	// Possible says that the label came through an approximation, and the value may lack it.
	Possible bool
}

// LabelKind says how labels flow. Every label flows into a text that holds its value: by concatenation, formatting or encoding.
type LabelKind struct {
	Name string
	Flow Flow
	// Fields names the fields of an unknown struct that have the label too. With any, so do the values of a map.
	Fields []string
}

// Flow is a set of further ways for a label to behave.
type Flow uint

const (
	// Writers carries it into a buffer that its value is written to.
	Writers Flow = 1 << iota
	// Parts carries it to a part of a text, and to a number in another unit.
	Parts
	// Sublists carries it to a part of a list, and to the value of a NAME=value entry.
	Sublists
	// Paths carries it to whatever is drawn from a path or an open file, but for the content that is read.
	Paths
	// Anything carries it to every result.
	Anything
	// Confidential ends it where its value is replaced in a text, and keeps the alternatives that have it apart from the rest.
	Confidential
	// Steering says that external code may act on the value, so that what it then returns, or whether it calls back, is approximate.
	Steering
	// Absolute says that the value is an absolute path.
	Absolute
	// Members carries it to every field of an unknown struct, and to the keys and values of an unknown map.
	Members
	// Textual ends it at a number, a boolean or hexadecimal digits.
	Textual
)

// Through returns the labels that behave in any of these ways.
func Through(labels []*Label, ways Flow) (some []*Label) {
	if ways&Anything != 0 {
		ways |= Paths
	}
	for _, l := range labels {
		if l.Kind.Flow&ways != 0 {
			some = append(some, l)
		}
	}
	return some
}

// Except returns the labels that behave in none of these ways.
func Except(labels []*Label, ways Flow) []*Label {
	return slices.DeleteFunc(slices.Clone(labels), func(l *Label) bool { return l.Kind.Flow&ways != 0 })
}

// Possibly returns the labels as ones that a value may have.
func Possibly(labels []*Label) []*Label {
	possible := slices.Clone(labels)
	for i, l := range possible {
		if !l.Possible {
			possible[i] = &Label{l.Origin, l.Kind, l.Name, l.Of, true}
		}
	}
	return possible
}

// Find returns the first label of a kind, or nil.
func Find(labels []*Label, kind *LabelKind) *Label {
	for _, l := range labels {
		if l.Kind == kind {
			return l
		}
	}
	return nil
}

// Union returns the labels of both lists. It is a itself when b adds nothing.
func Union(a, b []*Label) []*Label {
	for _, l := range b {
		switch i := slices.IndexFunc(a, func(have *Label) bool { return have.Kind == l.Kind && have.Name == l.Name }); {
		case i < 0:
			a = append(slices.Clip(a), l)
		case a[i].Possible && !l.Possible:
			a = slices.Clone(a)
			a[i] = l
		}
	}
	return a
}

// OfKind returns the labels of one kind.
func OfKind(labels []*Label, kind *LabelKind) []*Label {
	return slices.DeleteFunc(slices.Clone(labels), func(l *Label) bool { return l.Kind != kind })
}

// NewLabel returns a label for a value of this world.
func (w *World) NewLabel(at Origin, kind *LabelKind, name string) *Label {
	w.confidential = w.confidential || kind.Flow&Confidential != 0
	return &Label{Origin: at, Kind: kind, Name: name}
}

// HasConfidential reports whether any such label has been made.
func (w *World) HasConfidential() bool { return w.confidential }

// Confidential reports whether v holds or refers to a value with such a label.
func (w *World) Confidential(v Value) bool {
	return w.confidential && Through(w.Labels(v), Confidential) != nil
}

// Labels returns the labels of everything that v holds or refers to.
func (w *World) Labels(v Value) []*Label {
	var labels []*Label
	w.Walk(v, func(v Value) bool {
		labels = Union(labels, w.OwnLabels(v))
		return true
	})
	return labels
}

// OwnLabels returns the labels that v itself has on the current path.
func (w *World) OwnLabels(v Value) []*Label {
	switch v := v.(type) {
	case *Unknown:
		isEmpty := func(l *Label) bool { return l.Of != nil && Same(w.Resolve(l.Of), nil) }
		if slices.ContainsFunc(v.Labels, isEmpty) {
			return slices.DeleteFunc(slices.Clone(v.Labels), isEmpty)
		}
		return v.Labels
	case Bool:
		if v.Label != nil {
			return []*Label{v.Label}
		}
	}
	return nil
}

func inField(labels []*Label, name string) (some []*Label) {
	for _, l := range labels {
		if slices.Contains(l.Kind.Fields, name) || name == Elements && l.Kind.Fields != nil || l.Kind.Flow&Members != 0 && name != length {
			some = append(some, l)
		}
	}
	return some
}
