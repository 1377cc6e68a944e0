package inputs

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects"
	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
	"github.com/rtakit/rta/analyzers/internal/frameworks/rta"
)

// meantFor returns the input that a read of an undeclared name was meant for: one of a type
// that fits, which the capability declares and no handler reads. It returns "" if there is none.
// A setting, or an input that others have too, must also be named like it.
func meantFor(r reader, all []*decl.Handler) string {
	if r.Outcome != effects.Undeclared || !r.Followed || r.ReadsAny {
		return ""
	}
	for _, f := range r.Inputs {
		isRead := slices.ContainsFunc(all, func(h *decl.Handler) bool { return reads(h, f.Name) })
		isCommon := f.Local || slices.ContainsFunc(all, func(h *decl.Handler) bool { _, has := h.Input(f.Name); return has && h != r.Handler })
		if slices.Contains(rta.Accessors(f.Type), r.Accessor) && !isRead && (!isCommon || shareWord(f.Name, r.Name)) {
			return f.Name
		}
	}
	return ""
}

func shareWord(a, b string) bool {
	return slices.ContainsFunc(strings.Split(a, "-"), func(word string) bool { return slices.Contains(strings.Split(b, "-"), word) })
}

// reads reports whether a handler reads an input that its capability declares.
func reads(h *decl.Handler, name string) bool {
	return slices.ContainsFunc(h.Reads, func(r effects.Read) bool { return r.Name == name && r.Outcome != effects.Undeclared })
}
