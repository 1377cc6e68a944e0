package ir

import (
	"bytes"
	"compress/flate"
	"encoding/gob"
	"errors"
	"slices"
	"strings"
)

// Package is the code of one Go package.
type Package struct {
	Path    string
	Module  string
	Main    bool
	Imports []string
	Files   []*File
	Types   []Type
	Globals []Variable
	// OpenFlags holds os.O_WRONLY and its kin as the target system has them, by name.
	OpenFlags map[string]int64
	// Constants holds a Keyed node for each exported string constant.
	Constants  []*Node
	Directives []Directive
	Stated     []Stated
	// Sentences holds a Sum for each, if the package has a function that takes a request or a surface.
	Sentences []*Node
	// Init lists the initialisers of the variables in their order, and then the init functions.
	Init  []Initializer
	Funcs []*Func
}

// Initializer is one step of a package's initialisation.
type Initializer struct {
	// Sets holds the keys of the variables that it is declared to set. An init function has none.
	Sets []string
	Code *Func
}

// Variable is a package-level variable.
type Variable struct {
	Key  string
	Site Site
	// Settable says that an importer can change it, directly or through an exported function.
	Settable bool
}

// Stated is an //rta:effect comment on a function.
type Stated struct{ Key, Word string }

// Directive is an //rta:ignore comment.
type Directive struct {
	Site Site
	// Target is a rule or an analyzer.
	Target, Reason string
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
	// Fallible marks a function whose last result is an error.
	Fallible bool
	Body     *Node

	pkg      *Package
	closures []*Func
}

// Closures returns the function literals in f, but not those within them.
func (f *Func) Closures() []*Func { return f.closures }

// Package returns the package that declares f.
func (f *Func) Package() *Package { return f.pkg }

// Name returns the function's name within its package.
func (f *Func) Name() string { return strings.TrimPrefix(f.Key, f.pkg.Path+".") }

// BinderKey is the key of the Func that takes a pointer to a named type and
// returns one of its methods, declared or promoted, bound to it.
func BinderKey(typeName, method string) string { return typeName + "#" + method }

// EachFunc calls visit for every function of the package, closures included.
func (p *Package) EachFunc(visit func(*Func)) {
	var enter func(*Func)
	enter = func(f *Func) {
		visit(f)
		for _, closure := range f.closures {
			enter(closure)
		}
	}
	for _, step := range p.Init {
		enter(step.Code)
	}
	for _, f := range p.Funcs {
		enter(f)
	}
}

// Link fills in the back references, which are not encoded.
func (p *Package) Link() {
	link := p.LinkSite
	for i := range p.Globals {
		link(&p.Globals[i].Site)
	}
	for _, t := range p.Types {
		for i := range t.Fields {
			link(&t.Fields[i].Site)
		}
	}
	for i := range p.Directives {
		link(&p.Directives[i].Site)
	}
	for _, text := range slices.Concat(p.Constants, p.Sentences) {
		text.Walk(func(n *Node) { link(&n.Site) })
	}
	p.EachFunc(func(f *Func) {
		f.pkg, f.closures = p, nil
		link(&f.Site)
		f.Body.Walk(func(n *Node) {
			if link(&n.Site); n.Func != nil {
				f.closures = append(f.closures, n.Func)
			}
		})
	})
}

// LinkSite ties a site to its file.
func (p *Package) LinkSite(s *Site) {
	if s.FileNumber > 0 {
		s.file = p.Files[s.FileNumber-1]
	}
}

// Encode returns the package as bytes for Decode.
func (p *Package) Encode() ([]byte, error) {
	var b bytes.Buffer
	compressor, err := flate.NewWriter(&b, flate.BestSpeed)
	if err == nil {
		err = errors.Join(gob.NewEncoder(compressor).Encode(p), compressor.Close())
	}
	return b.Bytes(), err
}

// Decode returns the linked package that Encode wrote.
func Decode(data []byte) (*Package, error) {
	p := new(Package)
	if err := gob.NewDecoder(flate.NewReader(bytes.NewReader(data))).Decode(p); err != nil {
		return nil, err
	}
	p.Link()
	return p, nil
}

// CutBinderKey undoes BinderKey.
func CutBinderKey(key string) (typeName, method string, ok bool) { return strings.Cut(key, "#") }
