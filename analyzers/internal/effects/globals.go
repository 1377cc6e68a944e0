package effects

import (
	"cmp"
	"fmt"
	"go/token"
	"maps"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/taint"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// stored watches for a request's values being kept where the next call finds them.
func (r *Run) stored(a value.Address, v value.Value, at value.Origin) {
	r.taint.Stored(a, v)
	r.noteSwitch(a, v)
	if r.root.Func == nil || !r.mayBeShared(a) || !r.holdsRequestValue(v) {
		return
	}
	if variable, shared := r.sharedAs(a); shared && !keepsByKey(r.Running(), v) {
		r.keeps(v, at, variable)
	}
}

func (r *Run) keeps(v value.Value, at value.Origin, variable string) {
	r.Suspect(StoresGlobal, at, variable, value.Through(certainly(r.Labels(v)), value.Writers|value.Steering) != nil || !value.IsApproximate(v))
}

func certainly(labels []*value.Label) []*value.Label {
	return slices.DeleteFunc(slices.Clone(labels), func(l *value.Label) bool { return l.Possible })
}

// holdsRequestValue does not look into maps: what is kept there is keyed.
func (r *Run) holdsRequestValue(v value.Value) bool {
	holds := false
	r.Walk(v, func(v value.Value) bool {
		switch v := v.(type) {
		case value.Map:
			return false
		case value.Bool:
			holds = holds || v.Label != nil
		case *value.Unknown:
			holds = holds || r.madeFrom(v, connects, isRequestValue)
		}
		return !holds
	})
	return holds
}

func isRequestValue(v value.Value) bool {
	u, ok := v.(*value.Unknown)
	return ok && (value.Find(u.Labels, Input) != nil || value.Find(u.Labels, Secret) != nil || value.Find(u.Labels, taint.Agent) != nil)
}

// connects tells the calls whose result keeps the address or credential that they are given.
func connects(source *value.Source) bool {
	return source.Callee.Type == "" && slices.Contains([]string{"Open", "Connect", "Dial", "New", "NewClient", "Parse", "ParseURL"}, source.Callee.Name)
}

// keepsByKey recognises two caches that are keyed by other means than a map: one entry that is replaced
// when its key differs, and the list of a map's keys. The first call never gets to that comparison, so it goes by the code.
func keepsByKey(f *ir.Func, stored value.Value) bool {
	if f == nil {
		return false
	}
	compared, assigned, fillsMap := map[keyUse]bool{}, []keyUse{}, false
	f.Body.Walk(func(n *ir.Node) {
		switch {
		case n.Op == ir.Binary && (n.Token == token.EQL || n.Token == token.NEQ) && !slices.ContainsFunc(n.Kids, isConstant):
			for i, side := range n.Kids {
				compared[keyUse{placeName(side), false}], compared[keyUse{placeName(side), n.Kids[1-i].Op == ir.Call}] = true, true
			}
		case n.Op == ir.Assign:
			for i, target := range n.Kids[:len(n.Kids)/2] {
				assigned = append(assigned, keyUse{placeName(target), n.Kids[len(n.Kids)/2+i].Op == ir.Call})
				fillsMap = fillsMap || target.Op == ir.Lookup && !isConstant(target.Kids[1])
			}
		}
	})
	_, isList := stored.(value.Slice)
	return isList && fillsMap || slices.ContainsFunc(assigned, func(use keyUse) bool { return use.place != "" && compared[use] })
}

// keyUse is a place that is compared with something, or is assigned it. A key gets what it was compared with.
type keyUse struct {
	place    string
	withCall bool
}

func isConstant(n *ir.Node) bool { return n.Op <= ir.Sum }

// placeName spells the variable, and the fields within it, that an expression reads or assigns. It is "" for any other expression.
func placeName(n *ir.Node) string {
	switch n.Op {
	case ir.Global, ir.GlobalAddr:
		return n.Text
	case ir.Field, ir.FieldAddr:
		if n.Kids[0].Op == ir.Local {
			return fmt.Sprint(n.Kids[0].Int, ".", n.Text)
		}
		if whole := placeName(n.Kids[0]); whole != "" {
			return whole + "." + n.Text
		}
	case ir.Load:
		return placeName(n.Kids[0])
	}
	return ""
}

// owner returns the name of the package variable that is a cell or leads to it, or "".
func (r *Run) owner(cell value.Cell) string {
	if r.owners == nil {
		r.owners = owners(r.root.Start.Start(r, nil).World, r.Globals())
	}
	key := r.owners[cell]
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
