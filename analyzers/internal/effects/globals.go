package effects

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/value"
)

// stored watches for a request's values being kept where the next call finds them.
func (r *run) stored(a value.Address, v value.Value, at value.Origin) {
	if a.Within != nil || a.Cell >= r.firstCell || r.plugin == nil || !r.holdsRequestValue(v) {
		return
	}
	if variable := r.owner(a.Cell); variable != "" {
		r.happens(StoresGlobal, at, variable)
	}
}

// holdsRequestValue does not look into maps: what is kept there is keyed.
func (r *run) holdsRequestValue(v value.Value) bool {
	holds := false
	r.Walk(v, func(v value.Value) bool {
		switch v := v.(type) {
		case value.Map:
			return false
		case value.Bool:
			holds = holds || v.DryRun
		case *value.Unknown:
			holds = holds || value.Find(v.Labels, value.Input) != nil || value.Find(v.Labels, value.Secret) != nil
		}
		return !holds
	})
	return holds
}

// owner returns the name of the package variable that is a cell or leads to it, or "".
func (r *run) owner(cell value.Cell) string {
	if r.plugin.owners == nil {
		r.plugin.owners = owners(r.plugin.World, r.Globals())
	}
	key := r.plugin.owners[cell]
	return key[strings.LastIndexByte(key, '.')+1:]
}

func owners(w *value.World, globals map[string]value.Cell) map[value.Cell]string {
	owners := map[value.Cell]string{}
	for _, key := range slices.Sorted(maps.Keys(globals)) {
		w.Walk(w.Cell(globals[key]), func(v value.Value) bool {
			if pointer, ok := v.(value.Pointer); ok && owners[pointer.Cell] == "" {
				owners[pointer.Cell] = key
			}
			if list, ok := v.(value.Slice); ok {
				for i := range list.Len {
					owners[list.At(i).Cell] = cmp.Or(owners[list.At(i).Cell], key)
				}
			}
			m, keyed := v.(value.Map)
			if keyed {
				owners[m.Cell] = key
			}
			return !keyed
		})
	}
	for key, cell := range globals {
		owners[cell] = key
	}
	return owners
}
