package stdlib

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// formatted returns the text that a verb gives for an operand.
func (c call) formatted(v verb, operand value.Value) value.Value {
	return c.Split(operand, func(operand value.Value) value.Value {
		switch boxed := operand.(type) {
		case nil:
			if v.wraps {
				return c.text("%!w(<nil>)")
			}
			return c.text(fmt.Sprintf(v.spec, nil))
		case *value.Interface:
			return c.formattedBox(v, boxed)
		}
		u := c.Opaque(operand).Elem()
		candidates := c.Opaque(operand).May
		if value.IsSkipped(u) {
			candidates = value.Held(candidates, u.Holds)
		}
		for _, candidate := range candidates {
			c.either(c.NewDecision(true), func() { u.Labels = value.Union(u.Labels, c.Labels(c.formatted(v, candidate))) })
		}
		return u
	})
}

// either runs then on the paths where d holds.
func (c call) either(d value.Decision, then func()) {
	c.Branch(d, func() value.Value { then(); return nil }, func() value.Value { return nil })
}

func (c call) formattedBox(v verb, boxed *value.Interface) value.Value {
	has := func(method string) bool { return slices.Contains(boxed.Type.Methods, method) }
	sharp := strings.Contains(v.spec, "#")
	if v.spec == "%T" && !strings.Contains(boxed.Type.ID, ".") && boxed.Type.Kind <= ir.KindString {
		return c.text(boxed.Type.ID)
	}
	if sharp && v.letter == 'v' && !has("Format") && !has("GoString") {
		return c.printed(boxed.Value, boxed.Type, asGoSyntax)
	}
	if v.letter == 'T' || has("Format") || sharp && v.letter == 'v' || v.wraps && !has("Error") {
		c.runPrinters(boxed, boxed.Type)
		return &value.Unknown{Origin: c.At, Why: "the verb " + v.spec + " is not evaluated for a " + boxed.Type.ID, Approximate: true}
	}
	for _, method := range []string{"Error", "String"} {
		if has(method) && strings.IndexByte("vsqxX", v.letter) >= 0 {
			return c.describe(v, boxed, method)
		}
	}
	return c.Split(boxed.Value, func(inner value.Value) value.Value { return c.formattedPlain(v, boxed.Type, inner) })
}

// describe formats the text that a method gives. Package fmt recovers if that panics on a nil receiver.
func (c call) describe(v verb, boxed *value.Interface, method string) value.Value {
	return c.Split(boxed.Value, func(receiver value.Value) value.Value {
		narrowed := &value.Interface{Origin: boxed.Origin, Type: boxed.Type, Value: receiver}
		if receiver == nil && boxed.Type.Kind == ir.KindPointer && c.Func(ir.BinderKey(boxed.Type.Named(), method)) == nil {
			return c.text("<nil>")
		}
		text, returned := c.Try(func() value.Value { return c.Apply(c.Method(narrowed, ir.NewCallee("", "", method), c.At), 1) })
		if results, several := text.(value.Tuple); several {
			text = results[0]
		}
		if !returned {
			return c.text("<nil>")
		}
		return c.Map(text, func(text value.Value) value.Value { return c.formattedText(v, text) })
	})
}

func (c call) formattedPlain(v verb, t *value.Type, inner value.Value) value.Value {
	at := value.OriginOf(inner).Or(c.At)
	n, isInt := value.AsInt(inner)
	f, isFloat := value.AsFloat(inner)
	is, isBool := value.AsBool(inner)
	switch {
	case t.Kind == ir.KindString:
		return c.formattedText(v, inner)
	case interp.IsBytes(t) && strings.IndexByte("sqxX", v.letter) >= 0:
		return c.formattedText(v, c.BytesText(inner, c.At))
	case t.Kind == ir.KindSlice:
		return c.formattedList(v, t, inner)
	case t.Kind == ir.KindMap:
		return c.formattedMap(v, t, inner)
	case t.Kind == ir.KindInt && isInt:
		return c.formattedScalar(v, n, at)
	case t.Kind == ir.KindUint && isInt:
		return c.formattedScalar(v, uint64(n), at)
	case t.Kind == ir.KindFloat && isFloat && t.Size == 4:
		return c.formattedScalar(v, float32(f), at)
	case t.Kind == ir.KindFloat && isFloat:
		return c.formattedScalar(v, f, at)
	case t.Kind == ir.KindBool && isBool:
		return c.formattedScalar(v, is, at)
	}
	return c.printed(inner, t, printing)
}

func (c call) formattedScalar(v verb, scalar any, at value.Origin) value.Value {
	text := fmt.Sprintf(v.spec, scalar)
	if len(text) > interp.MaxText || strings.HasPrefix(text, "%!") {
		return c.Unknown(c.At)
	}
	c.Spend(len(text) >> 4)
	return value.NewText(at, text)
}

// printed returns an unknown text for a composite value.
func (c call) printed(v value.Value, t *value.Type, how showing) value.Value {
	u := &value.Unknown{Origin: c.At, Why: "the formatting of such a value is not evaluated", Approximate: true}
	if c.Cause(v) != nil {
		u = c.Unknown(c.At, v)
	}
	u.Labels = value.Union(u.Labels, c.shown(v, t, how))
	if t != nil && slices.Contains([]ir.Kind{ir.KindInt, ir.KindUint, ir.KindFloat, ir.KindBool}, t.Kind) {
		u.Labels = value.Except(u.Labels, value.Textual)
	}
	c.runPrinters(v, t)
	return u
}

func (c call) formattedText(v verb, text value.Value) value.Value {
	s, known := value.AsString(text)
	switch {
	case v.spec == "%s" || v.spec == "%v":
		return text
	case v.spec == "%q" && (!known || strconv.Quote(s) == `"`+s+`"`):
		return c.doubting(c.Concat(c.At, c.text(`"`), text, c.text(`"`)), func(pieces []value.Piece, i int) bool {
			return isHole(pieces[i]) || 0 < i && i < len(pieces)-1 && strconv.Quote(pieces[i].Text) != `"`+pieces[i].Text+`"`
		})
	case !known && strings.Contains(v.spec, "."):
		return c.PartOfText(c.At, text) // a precision takes a substring
	case !known && (v.letter == 'x' || v.letter == 'X'):
		digits := c.mixture(text)
		digits.Labels = value.Except(digits.Labels, value.Textual)
		return digits
	case !known:
		return c.mixture(text)
	}
	padded := fmt.Sprintf(v.spec, s)
	if before, after, found := strings.Cut(padded, s); found && len(padded) <= interp.MaxText {
		return c.Concat(c.At, c.text(before), text, c.text(after))
	}
	return c.formattedScalar(v, s, value.OriginOf(text).Or(c.At))
}

// printsPlainly reports whether an element is printed as it would be on its own.
func printsPlainly(t *value.Type) bool {
	return t.Kind != ir.KindPointer && t.Kind != ir.KindInterface
}

func (c call) formattedList(v verb, t *value.Type, list value.Value) value.Value {
	elem := t.Elem
	elems, ok := c.operands(list)
	if !printsPlainly(elem) {
		return c.printed(list, t, printing)
	}
	if !ok {
		u := c.Unknown(c.At, list)
		c.runPrinters(list, t)
		for _, raw := range c.Elems(list) {
			u.Labels = value.Union(u.Labels, c.Labels(c.formatted(v, interp.Box(c.Element(raw), elem, nil, c.At))))
		}
		return u
	}
	for i, e := range elems {
		elems[i] = c.formatted(v, interp.Box(e, elem, nil, c.At))
	}
	return c.bracketed("[", elems)
}

func (c call) formattedMap(v verb, t *value.Type, m value.Value) value.Value {
	content := c.Entries(m)
	entries, sorted := slices.Clone(content.List), content.Exact() && printsPlainly(t.Key) && printsPlainly(t.Elem)
	slices.SortFunc(entries, func(a, b value.Entry) int {
		less := c.Less(t.Key, a.Key, b.Key)
		if sorted = sorted && less <= value.Never; less == value.Always {
			return -1
		}
		return 1
	})
	if !sorted {
		return c.printed(m, t, printing)
	}
	var texts []value.Value
	for _, e := range entries {
		texts = append(texts, c.Concat(c.At, c.formatted(v, interp.Box(e.Key, t.Key, nil, c.At)), c.text(":"), c.formatted(v, interp.Box(e.Value, t.Elem, nil, c.At))))
	}
	return c.bracketed("map[", texts)
}

func (c call) bracketed(open string, texts []value.Value) value.Value {
	return c.Concat(c.At, c.text(open), c.join(c.NewSlice(c.At, texts, 0), c.text(" ")), c.text("]"))
}
