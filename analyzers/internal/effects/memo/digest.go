package memo

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

type digest [sha256.Size]byte

func (d digest) String() string { return string(d[:]) }

// spelling is code written out for a digest. It leaves out positions, and the numbers that a package gives its types.
type spelling []byte

func (s *spelling) numbers(numbers ...int64) {
	for _, n := range numbers {
		*s = binary.AppendVarint(*s, n)
	}
}

func (s *spelling) texts(texts ...string) {
	s.numbers(int64(len(texts)))
	for _, text := range texts {
		s.numbers(int64(len(text)))
		*s = append(*s, text...)
	}
}

func (x *index) digest(u *unit) digest {
	if u.digest != nil {
		return *u.digest
	}
	s := make(spelling, 0, 4096)
	s.texts(u.id)
	// The outline has the constants and variables.
	if code := u.code; code != nil {
		s = fmt.Append(s, code.Params, code.Results, code.Locals, code.Temps, code.Captures, code.Defers, code.Fallible, x.Summaries.Of(code))
		code.Body.Walk(func(n *ir.Node) { x.spellNode(&s, u.pkg, n) })
	}
	u.digest = new(digest(sha256.Sum256(s)))
	return *u.digest
}

func (x *index) spellNode(s *spelling, pkg *ir.Package, n *ir.Node) {
	s.numbers(int64(n.Op), int64(n.Token), n.Int, int64(math.Float64bits(n.Float)), int64(len(n.Kids)), int64(len(n.Types)), int64(min(n.Site.FileNumber, 1)))
	if n.Callee == nil {
		s.texts(n.Text)
	} else {
		s.texts(n.Text, n.Callee.Key)
	}
	if n.Func != nil {
		s.numbers(int64(n.Func.Params), int64(n.Func.Results))
	}
	x.spellTypeOf(s, pkg, n.Type)
	for _, id := range n.Types {
		x.spellTypeOf(s, pkg, id)
	}
}

func (x *index) spellTypeOf(s *spelling, pkg *ir.Package, id ir.TypeID) {
	if s.numbers(int64(min(id, 1))); id == 0 {
		return
	}
	d, known := x.types[&pkg.Types[id]]
	if !known {
		var whole spelling
		whole.typeFrom(pkg, id, map[ir.TypeID]int64{})
		d = sha256.Sum256(whole)
		x.types[&pkg.Types[id]] = d
	}
	*s = append(*s, d[:len(d)/2]...)
}

// typeFrom spells a type and all that it is made of. seen numbers the types that it has met, from 1.
func (s *spelling) typeFrom(pkg *ir.Package, id ir.TypeID, seen map[ir.TypeID]int64) {
	if s.numbers(seen[id]); seen[id] > 0 {
		return
	}
	seen[id] = int64(len(seen) + 1)
	t := &pkg.Types[id]
	*s = fmt.Appendf(*s, "%d %q %q %d %d %t %q %d %d", t.Kind, t.Package, t.Name, t.Len, t.Size, t.Pointers, t.Methods, len(t.Args), len(t.Fields))
	for _, part := range append([]ir.TypeID{t.Key, t.Elem}, t.Args...) {
		s.typeFrom(pkg, part, seen)
	}
	for _, field := range t.Fields {
		*s = fmt.Appendf(*s, "%q %q %t", field.Name, field.Tag, field.Embedded)
		s.typeFrom(pkg, field.TypeID, seen)
	}
}

// outline covers what the interpreter looks up by name, or in the whole program, and so may depend on without entering any function.
func (x *index) outline() digest {
	var s spelling
	for _, pkg := range x.Packages {
		s = fmt.Append(s, pkg.Path, pkg.Module, pkg.Main, pkg.Imports, pkg.OpenFlags)
		for _, v := range pkg.Globals {
			s = fmt.Append(s, v.Key, v.Settable)
		}
		for _, constant := range pkg.Constants {
			constant.Walk(func(n *ir.Node) { x.spellNode(&s, pkg, n) })
		}
		for _, step := range pkg.Init {
			s.texts(step.Sets...)
		}
		for _, code := range pkg.Funcs {
			s.texts(code.Key)
			s.numbers(int64(code.Params), int64(code.Results))
		}
		s.texts(x.describedTypes(pkg)...)
	}
	s.texts(x.Summaries.Candidates()...)
	s.texts(x.Summaries.Assigned()...)
	return sha256.Sum256(s)
}

// describedTypes spells the types whose methods or fields a package tells of.
func (x *index) describedTypes(pkg *ir.Package) (all []string) {
	for id, t := range pkg.Types {
		if t.Methods != nil || t.Fields != nil && t.Package != "" {
			var s spelling
			x.spellTypeOf(&s, pkg, ir.TypeID(id))
			all = append(all, string(s))
		}
	}
	slices.Sort(all)
	return all
}
