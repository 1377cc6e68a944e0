package lower

import (
	"go/token"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// forHosts reports whether a function of an SDK checks or encodes what a plugin gives it.
// Those are most of the SDK's code, which every run would decode, and no plugin's values come of them.
func forHosts(name string) bool {
	switch name {
	case "Validate", "Rules", "WithoutMarkers", "Field.Accept", "Field.Coerce", "Marshal", "Unmarshal", "Masked", "Map", "Result":
		return true
	}
	return strings.HasSuffix(name, "arshalJSON") || strings.HasPrefix(name, "SchemaCache")
}

// pruneSDK keeps only the functions that a plugin's calls can lead to.
func pruneSDK(pkg *ir.Package) {
	byKey, binders, kept := map[string]*ir.Func{}, map[string][]*ir.Func{}, map[*ir.Func]bool{}
	for _, f := range pkg.Funcs {
		byKey[f.Key] = f
		if owner, _, isBinder := strings.Cut(f.Name(), "#"); isBinder {
			binders[owner] = append(binders[owner], f)
		}
	}
	var keep func(...*ir.Func)
	keep = func(funcs ...*ir.Func) {
		for _, f := range funcs {
			if f == nil || kept[f] || forHosts(f.Name()) {
				continue
			}
			kept[f] = true
			f.Body.Walk(func(n *ir.Node) {
				if keep(n.Func); n.Op == ir.FuncRef {
					keep(byKey[n.Callee.Key])
				} else if t := pkg.Types[n.Type]; n.Op == ir.Box {
					keep(slices.Concat(binders[t.Name], binders[pkg.Types[t.Elem].Name])...)
				}
			})
		}
	}
	for _, step := range pkg.Init {
		keep(step.Code)
	}
	for _, f := range pkg.Funcs {
		if names := strings.FieldsFunc(f.Name(), func(r rune) bool { return r == '.' || r == '#' }); token.IsExported(names[0]) && token.IsExported(names[len(names)-1]) {
			keep(f)
		}
	}
	pkg.Funcs = slices.DeleteFunc(pkg.Funcs, func(f *ir.Func) bool { return !kept[f] })
}
