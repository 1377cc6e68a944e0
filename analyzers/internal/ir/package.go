package ir

import (
	"bytes"
	"encoding/gob"
	"go/token"
	"slices"
)

// Package is the code of one Go package.
type Package struct {
	Path    string
	Module  string
	Imports []string
	Files   []*File
	Types   []Type
	Globals []Variable
	// Init initialises the variables, then calls the init functions.
	Init  *Func
	Funcs []*Func
}

// Variable is a package-level variable.
type Variable struct {
	Key  string
	Site Site
	// Settable says that an importer can change it, directly or through an exported function.
	Settable bool
}

// Func is a function, a method or a closure.
//
// Its variables are numbered: parameters (the receiver first), then results, then
// the rest, among which Captures lists those that a closure shares with its maker.
type Func struct {
	Key             string
	Site            Site
	Params, Results int
	Locals, Temps   int
	Captures        []int
	Defers          bool
	// Constructor marks an exported function that returns a plugin.Plugin, as its first result.
	Constructor bool
	Body        *Node

	pkg *Package
}

// Package returns the package that declares f.
func (f *Func) Package() *Package { return f.pkg }

// BinderKey is the key of the Func that takes a pointer to a named type and
// returns one of its methods, declared or promoted, bound to it.
func BinderKey(typeName, method string) string { return typeName + "#" + method }

// EachFunc calls visit for every function of the package, closures included.
func (p *Package) EachFunc(visit func(*Func)) {
	var enter func(*Func)
	enter = func(f *Func) {
		visit(f)
		f.Body.Walk(func(n *Node) {
			if n.Func != nil {
				enter(n.Func)
			}
		})
	}
	enter(p.Init)
	for _, f := range p.Funcs {
		enter(f)
	}
}

// Link fills in the back references, which are not encoded.
func (p *Package) Link() {
	link := func(s *Site) {
		if s.FileNumber > 0 {
			s.file = p.Files[s.FileNumber-1]
		}
	}
	for i := range p.Globals {
		link(&p.Globals[i].Site)
	}
	p.EachFunc(func(f *Func) {
		f.pkg = p
		link(&f.Site)
		f.Body.Walk(func(n *Node) { link(&n.Site) })
	})
}

// Encode returns the package as bytes for Decode.
func (p *Package) Encode() ([]byte, error) {
	var b bytes.Buffer
	err := gob.NewEncoder(&b).Encode(p)
	return b.Bytes(), err
}

// Decode returns the linked package that Encode wrote.
func Decode(data []byte) (*Package, error) {
	p := new(Package)
	if err := gob.NewDecoder(bytes.NewReader(data)).Decode(p); err != nil {
		return nil, err
	}
	p.Link()
	return p, nil
}

// File is a source file.
type File struct {
	Package string
	Name    string
	// Lines holds the offset of each line's first byte.
	Lines []int
}

// Site is a range of bytes in a file. The zero Site is nowhere.
type Site struct {
	FileNumber int32 // from 1, in the package's Files
	Start, End int32

	file *File
}

// File returns the site's file, or nil.
func (s *Site) File() *File {
	if s == nil {
		return nil
	}
	return s.file
}

// In reports whether the site is in the package with that path.
func (s *Site) In(pkg string) bool { return s.File() != nil && s.file.Package == pkg }

// Position returns where the site starts.
func (s *Site) Position() token.Position {
	if s.File() == nil {
		return token.Position{}
	}
	offset := int(s.Start)
	line, _ := slices.BinarySearch(s.file.Lines, offset+1)
	return token.Position{Filename: s.file.Name, Offset: offset, Line: line, Column: offset - s.file.Lines[line-1] + 1}
}

// Spot identifies a site among those of every package.
type Spot struct {
	File       string
	Start, End int32
}

// Spot returns the site's identity.
func (s *Site) Spot() Spot {
	if s.File() == nil {
		return Spot{}
	}
	return Spot{s.file.Name, s.Start, s.End}
}
