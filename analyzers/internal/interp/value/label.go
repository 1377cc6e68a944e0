package value

import (
	"slices"
)

// Label marks an unknown with what it is made from.
type Label struct {
	Origin
	Kind LabelKind
	// Name is an input's or a capability's.
	Name string
	// Of is a secret input itself. On a path where it is empty, no text holds it.
	Of *Unknown
}

// LabelKind is what a Label says of a value.
type LabelKind uint8

// These flow with a value's text.
const (
	Input     LabelKind = iota // an input that is not secret
	Secret                     // a secret input
	Environ                    // the whole environment
	Signature                  // made with a private key
	Home                       // the home directory
	CallOf                     // the spelling of a call to the capability Name
	Stdin
	Stdout
	Stderr
)

// These stick to anything drawn from a value.
const (
	Scratch LabelKind = iota + Stderr + 1 // a temporary or cache directory
	DryRun                                // the dry-run flag
)

// Sticky returns the labels that survive any computation.
func Sticky(labels []*Label) []*Label {
	var sticky []*Label
	for _, l := range labels {
		if l.Kind >= Scratch {
			sticky = append(sticky, l)
		}
	}
	return sticky
}

// Find returns the first label of a kind, or nil.
func Find(labels []*Label, kind LabelKind) *Label {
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
		if !slices.ContainsFunc(a, func(have *Label) bool { return have.Kind == l.Kind && have.Name == l.Name }) {
			a = append(slices.Clip(a), l)
		}
	}
	return a
}

// OfKind returns the labels of one kind.
func OfKind(labels []*Label, kind LabelKind) []*Label {
	return slices.DeleteFunc(slices.Clone(labels), func(l *Label) bool { return l.Kind != kind })
}
