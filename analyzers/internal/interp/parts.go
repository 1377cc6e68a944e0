package interp

import (
	"go/token"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp/summary"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// ActingParts returns the binders of the formatting methods that may act, among the types that t is made of.
func (m *Machine) ActingParts(t *value.Type) []*ir.Func {
	binders, known := m.actingParts[t]
	if known {
		return binders
	}
	for i, parts := 0, partsOf(nil, t); i < len(parts); i++ {
		for _, method := range summary.Formatting {
			// The methods of t itself are called on its value.
			binder := m.Func(ir.BinderKey(parts[i].Named(), method))
			if binder != nil && parts[i].Name != "" && parts[i].Named() != t.Named() && m.SummaryOf(binder).Traits&summary.Acts != 0 {
				binders = append(binders, binder)
			}
		}
		parts = partsOf(parts, parts[i])
	}
	m.actingParts[t] = binders
	return binders
}

// partsOf adds to a set the types that reflection reaches in one step from t.
func partsOf(parts []*value.Type, t *value.Type) []*value.Type {
	next := []*value.Type{t.Key, t.Elem}
	for _, field := range t.Fields {
		if token.IsExported(field.Name) || field.Embedded {
			next = append(next, field.Type)
		}
	}
	for _, part := range next {
		if part != nil && !slices.Contains(parts, part) {
			parts = append(parts, part)
		}
	}
	return parts
}
