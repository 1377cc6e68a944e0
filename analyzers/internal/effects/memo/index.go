package memo

import (
	"strconv"

	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// unit is a function without the closures in it, or a package's constants and variables.
type unit struct {
	// id outlasts edits to any other unit but the function that it is in.
	id   string
	pkg  *ir.Package
	code *ir.Func

	// These are filled in when first needed.
	sites   []*ir.Site
	digest  *digest
	located bool
}

// place is a site, named by its number within a unit.
type place struct {
	*unit
	number int
}

// index names the functions and sites of a program in terms that hold from one run to the next.
type index struct {
	*interp.Program
	byID   map[string]*unit
	ofFunc map[*ir.Func]*unit
	// likely holds the units that any result may refer to without having used them.
	likely []*unit
	places map[*ir.Site]place
	types  map[*ir.Type]digest
}

func newIndex(program *interp.Program) *index {
	x := &index{Program: program, byID: map[string]*unit{}, ofFunc: map[*ir.Func]*unit{}, places: map[*ir.Site]place{}, types: map[*ir.Type]digest{}}
	for _, pkg := range program.Packages {
		x.byID[pkg.Path] = &unit{id: pkg.Path, pkg: pkg}
		x.likely = append(x.likely, x.byID[pkg.Path])
		for i, step := range pkg.Init {
			x.add(pkg.Path+" init "+strconv.Itoa(i), step.Code)
		}
		for _, code := range pkg.Funcs {
			x.add(pkg.Path+" func "+code.Key, code)
		}
	}
	return x
}

func (x *index) add(id string, code *ir.Func) {
	u := &unit{id: id, pkg: code.Package(), code: code}
	x.byID[id], x.ofFunc[code] = u, u
	for i, closure := range code.Closures() {
		x.add(id+" "+strconv.Itoa(i), closure)
	}
}

func (u *unit) allSites() []*ir.Site {
	if u.sites != nil {
		return u.sites
	}
	add := func(n *ir.Node) { u.sites = append(u.sites, &n.Site) }
	if u.code != nil {
		u.sites = append(u.sites, &u.code.Site)
		u.code.Body.Walk(add)
		return u.sites
	}
	for i := range u.pkg.Globals {
		u.sites = append(u.sites, &u.pkg.Globals[i].Site)
	}
	for _, constant := range u.pkg.Constants {
		constant.Walk(add)
	}
	return u.sites
}

func (x *index) locate(units ...*unit) {
	for _, u := range units {
		if !u.located {
			for number, site := range u.allSites() {
				x.places[site] = place{u, number}
			}
			u.located = true
		}
	}
}

// placeOf looks among the units that are located, then among the likely ones, and then everywhere.
func (x *index) placeOf(site *ir.Site) (place, bool) {
	if x.places[site].unit == nil {
		x.locate(x.likely...)
	}
	if x.places[site].unit == nil {
		for _, u := range x.byID {
			x.locate(u)
		}
	}
	p, found := x.places[site]
	return p, found
}
