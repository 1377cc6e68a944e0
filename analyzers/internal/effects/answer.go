package effects

import (
	"slices"
	"strconv"

	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
	"github.com/rtakit/rta/sdk/view"
)

// maxSectionDepth bounds the nesting of sections that is looked into.
const maxSectionDepth = 6

// answer is the judging of everything that a handler can return as its view.
type answer struct {
	*run
	redactions []*redaction
}

func (r *run) judgeResults(result, err value.Value) {
	a := &answer{run: r}
	a.view(result, 0)
	for _, redacted := range a.redactions {
		if !redacted.excused {
			r.record(RedactsNothing, redacted.Origin, redacted.name, true)
		}
	}
	r.judgeError(err)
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
	a.eachElement(a.Field(v, "Warnings"), func(warning value.Value) { a.reportSecrets(a.Labels(warning), value.OriginOf(warning).Or(at)) })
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
			}
		})
	case "Error":
		a.reportSecrets(a.Labels(v), at)
	case "Text", "Tree", "Chart":
		a.shows(v, at)
	}
}

// shows records what is sensitive in a value that a reader sees unmasked.
func (a *answer) shows(v value.Value, at value.Origin) {
	for _, label := range a.Labels(v) {
		what := map[value.LabelKind]string{
			value.Secret:    "the Secret input " + strconv.Quote(label.Name),
			value.Environ:   "the whole environment",
			value.Signature: "a signature made with a private key",
		}[label.Kind]
		if what != "" && (label.Kind != value.Environ || !a.Questioned(isFromEnviron)) {
			a.happens(Discloses, at.Or(label.Origin), what)
		}
	}
}

// isFromEnviron tells an entry of the environment, or a test of one. A handler that
// branches on those picks or masks some, and returns no dump.
func isFromEnviron(u *value.Unknown) bool {
	return u.Source != nil && (u.Source.Callee.Key == "os.Environ" || slices.ContainsFunc(u.Source.Args, func(arg value.Value) bool {
		tested, ok := arg.(*value.Unknown)
		return ok && isFromEnviron(tested)
	}))
}

func (a *answer) pairs(v value.Value, m mask) {
	a.Each(a.Field(v, "Pairs"), func(list value.Value) {
		for _, raw := range a.Elems(list) {
			a.Each(a.Element(value.Unshuffled(raw)), func(pair value.Value) {
				a.pair(pair, m, value.IsGap(raw), value.OriginOf(pair).Or(value.OriginOf(v)))
			})
		}
	})
}

// pair judges one pair. One in a gap, or blurred with others, is no longer tied to the path that added it, and masked it.
func (a *answer) pair(pair value.Value, m mask, inGap bool, at value.Origin) {
	content := a.Field(pair, "Value")
	a.Each(a.Field(pair, "Key"), func(key value.Value) {
		a.shows(key, at)
		text, known := value.AsString(key)
		maskedElsewhere := inGap && m.elsewhere[text] || !known && len(m.elsewhere) > 0
		if !m.hides(key) && !maskedElsewhere {
			a.shows(content, at)
		}
		if text == view.RevealKey {
			a.pointsAt(content)
		}
	})
}

func (a *answer) pointsAt(call value.Value) {
	a.Each(call, func(call value.Value) {
		// A text that names several capabilities does not say which of them reveals.
		named := value.OfKind(a.Labels(call), value.CallOf)
		if len(named) == 1 {
			a.happens(PointsAtRevealer, named[0].Origin, named[0].Name)
		}
	})
}

func (a *answer) table(v value.Value, m mask) {
	a.Each(a.Field(v, "Columns"), func(list value.Value) {
		columns := a.Elems(list)
		hidden := make([]bool, len(columns))
		for i, column := range columns {
			a.Each(a.Field(column, "Name"), func(name value.Value) { hidden[i] = m.hides(name) || hidden[i] })
		}
		a.eachElement(a.Field(v, "Rows"), func(row value.Value) {
			cells := a.Elems(row)
			aligned := !slices.ContainsFunc(columns, value.IsGap) && !slices.ContainsFunc(cells, value.IsGap)
			for i, cell := range cells {
				if len(m.names) == 0 && !m.open || aligned && i < len(hidden) && !hidden[i] {
					a.shows(cell, value.OriginOf(row).Or(value.OriginOf(v)))
				}
			}
		})
	})
}
