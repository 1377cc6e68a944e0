package rta

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/effects"
	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
	"github.com/rtakit/rta/sdk/view"
)

// maxSectionDepth bounds the nesting of sections that is looked into.
const maxSectionDepth = 6

// answer is the judging of everything that a handler can return as its view.
type answer struct {
	*adapter
	redactions []*redaction
}

func (r *adapter) judgeResults(result, err value.Value) {
	a := &answer{adapter: r}
	a.view(result, 0)
	for _, redacted := range a.redactions {
		if !redacted.excused {
			r.Suspect(effects.RedactsNothing, redacted.Origin, redacted.name, true)
		}
	}
	r.Fails(err, func(t *value.Type) bool { return viewType(t) == "Error" })
}

func viewType(t *value.Type) string {
	if t.Name == "" && t.Kind == ir.KindPointer {
		t = t.Elem
	}
	if sdkpath.RoleOf(t.Package) != sdkpath.View {
		return ""
	}
	return t.Name
}

func (a *answer) view(v value.Value, depth int) {
	a.Each(v, func(v value.Value) {
		switch v := v.(type) {
		case *value.Unknown:
			a.Shows(&value.Unknown{Labels: v.Labels}, v.Origin, false)
			for _, candidate := range v.May {
				a.view(candidate, depth)
			}
		case *value.Interface:
			a.Each(v.Value, func(content value.Value) {
				if pointer, ok := content.(value.Pointer); ok {
					content = a.Load(pointer.Address)
				}
				a.Each(content, func(content value.Value) { a.content(viewType(v.Type), content, depth) })
			})
		}
	})
}

func (a *answer) content(kind string, v value.Value, depth int) {
	at := value.OriginOf(v)
	if u, ok := v.(*value.Unknown); ok {
		a.Shows(&value.Unknown{Labels: u.Labels}, at, false)
	}
	a.eachElement(a.Field(v, "Warnings"), func(warning value.Value) { a.ShowsInError(a.Labels(warning), value.OriginOf(warning).Or(at)) })
	switch kind {
	case "KeyValue":
		a.withMask(v, a.pairs)
	case "Table":
		a.withMask(v, a.table)
	case "Sections":
		a.eachElement(a.Field(v, "Items"), func(section value.Value) {
			a.shows(a.Field(section, "Title"), value.OriginOf(section))
			if depth < maxSectionDepth {
				a.view(a.Field(section, "View"), depth+1)
			} else {
				a.Shows(section, value.OriginOf(section), false)
			}
		})
	case "Error":
		a.ShowsInError(a.Labels(v), at)
	case "Text", "Tree", "Chart":
		a.shows(v, at)
	}
}

func (a *answer) shows(v value.Value, at value.Origin) { a.Shows(v, at, true) }

func (a *answer) pairs(v value.Value, m mask) {
	a.Each(a.Field(v, "Pairs"), func(list value.Value) {
		for _, raw := range a.Elems(list) {
			a.EachElement(value.Unshuffled(raw), func(pair value.Value) {
				a.pair(pair, m, value.IsGap(raw), value.OriginOf(pair).Or(value.OriginOf(v)))
			})
		}
	})
}

// pair judges one pair. One in a gap, or widened with others, is no longer tied to the path that added it, and masked it.
func (a *answer) pair(pair value.Value, m mask, inGap bool, at value.Origin) {
	content := a.Field(pair, "Value")
	a.Each(a.Field(pair, "Key"), func(key value.Value) {
		a.shows(key, at)
		text, known := value.AsString(key)
		maskedElsewhere := inGap && m.elsewhere[text] || !known && len(m.elsewhere) > 0
		if hidden, certain := m.hides(key); !hidden || !certain {
			a.Shows(content, at, !hidden && !maskedElsewhere)
		}
		if text == view.RevealKey {
			a.pointsAt(content)
		}
	})
}

func (a *answer) pointsAt(call value.Value) {
	a.Each(call, func(call value.Value) {
		// A text that names several capabilities does not say which of them reveals.
		named := value.OfKind(a.Labels(call), callOf)
		if len(named) == 1 {
			a.Suspect(effects.PointsAtRevealer, named[0].Origin, named[0].Name, !named[0].Possible)
		} else if len(named) > 1 && value.IsApproximate(call) {
			a.Imprecise()
		}
	})
}

func (a *answer) table(v value.Value, m mask) {
	a.Each(a.Field(v, "Columns"), func(list value.Value) {
		columns := a.Elems(list)
		mayHide, hides := make([]bool, len(columns)), make([]bool, len(columns))
		for i, column := range columns {
			hides[i] = true
			a.Each(a.Field(column, "Name"), func(name value.Value) {
				hidden, certain := m.hides(name)
				mayHide[i], hides[i] = mayHide[i] || hidden, hides[i] && hidden && certain
			})
		}
		a.eachElement(a.Field(v, "Rows"), func(row value.Value) {
			cells, at := a.Elems(row), value.OriginOf(row).Or(value.OriginOf(v))
			aligned := !slices.ContainsFunc(columns, value.IsGap) && !slices.ContainsFunc(cells, value.IsGap)
			for i, cell := range cells {
				switch {
				case len(m.names) == 0 && !m.open:
					a.shows(cell, at)
				case !aligned || i >= len(columns):
					a.Shows(cell, at, false)
				case !hides[i]:
					a.Shows(cell, at, !mayHide[i])
				}
			}
		})
	})
}
