package stdlib

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

func formatModels() map[string]model {
	return map[string]model{
		"fmt.Sprintf":  func(c call) value.Value { return c.sprintf(c.arg(0), c.arg(1)) },
		"fmt.Sprint":   func(c call) value.Value { return c.sprint(c.arg(0), false) },
		"fmt.Sprintln": func(c call) value.Value { return c.sprint(c.arg(0), true) },
		"fmt.Appendf":  func(c call) value.Value { return c.appendText(c.sprintf(c.arg(1), c.arg(2))) },
		"fmt.Fprintf":  func(c call) value.Value { return c.writeTo(c.arg(0), c.sprintf(c.arg(1), c.arg(2))) },
		"fmt.Fprint":   func(c call) value.Value { return c.writeTo(c.arg(0), c.sprint(c.arg(1), false)) },
		"fmt.Fprintln": func(c call) value.Value { return c.writeTo(c.arg(0), c.sprint(c.arg(1), true)) },
	}
}

// appendText returns the bytes of the first argument, followed by those of a text.
func (c call) appendText(text value.Value) value.Value {
	return c.Lift([]value.Value{c.arg(0), text}, func(both []value.Value) value.Value {
		return c.Bytes(c.Concat(c.At, c.BytesText(both[0], c.At), both[1]), c.At)
	})
}

// operands returns the arguments of a formatting call, unless their number is unknown.
func (c call) operands(list value.Value) ([]value.Value, bool) {
	elems := c.Elems(list)
	for i, raw := range elems {
		if value.IsGap(raw) {
			return nil, false
		}
		elems[i] = c.Element(raw)
	}
	return elems, true
}

// mixture returns an unknown text that holds whatever the values do.
func (c call) mixture(values ...value.Value) *value.Unknown {
	u := c.Unknown(c.At, values...)
	for _, v := range values {
		u.Labels = value.Union(u.Labels, c.Labels(v))
	}
	return u
}

func (c call) sprint(list value.Value, line bool) value.Value {
	args, ok := c.operands(list)
	if !ok {
		return c.printed(list, nil, printing)
	}
	var parts []value.Value
	for i, arg := range args {
		if i > 0 {
			parts = append(parts, c.separator(args[i-1], arg, line))
		}
		parts = append(parts, c.formatted(plainly, arg))
	}
	if line {
		parts = append(parts, c.text("\n"))
	}
	return c.Concat(c.At, parts...)
}

// separator is the space that Println always writes, and Print between operands when neither is a string.
func (c call) separator(before, after value.Value, line bool) value.Value {
	a, knownA := before.(*value.Interface)
	b, knownB := after.(*value.Interface)
	switch {
	case !line && (knownA && a.Type.Kind == ir.KindString || knownB && b.Type.Kind == ir.KindString):
		return nil
	case line || knownA && knownB:
		return c.text(" ")
	}
	return c.Unknown(c.At, before, after)
}

func (c call) sprintf(format, list value.Value) value.Value {
	return c.Split(format, func(format value.Value) value.Value { return c.sprintfWith(format, list, nil) })
}

// sprintfWith formats with a format that is no Choice. Where %w is allowed, wrap gets each operand that has it.
func (c call) sprintfWith(format, list value.Value, wrap func(value.Value)) value.Value {
	args, counted := c.operands(list)
	if counted {
		if parts, ok := c.formatParts(value.PiecesOf(format), args, wrap); ok {
			return c.Concat(c.At, parts...)
		}
	}
	text := c.mixture(format, c.sprint(list, true))
	text.Approximate = text.Approximate || !value.HasHole(value.PiecesOf(format))
	if wrap != nil && strings.Contains(value.Spell(value.PiecesOf(format)), "w") {
		wrap(&value.Unknown{Origin: c.At, Why: "it is a wrapped error", Approximate: true})
	}
	return text
}

// formatParts fails where fmt would complain in its output, or where a hole may hide a verb.
func (c call) formatParts(format []value.Piece, args []value.Value, wrap func(value.Value)) (parts []value.Value, ok bool) {
	s := value.Spell(format)
	kept, next, reordered := 0, 0, false
	for {
		at := strings.IndexByte(s[kept:], '%')
		if at < 0 {
			break
		}
		at += kept
		v, size, ok := parseVerb(s[at:])
		parts = append(parts, value.Join(c.At, value.Cut(format, kept, at)))
		if v.operand > 0 {
			next, reordered = v.operand-1, true
		}
		for ; ok && strings.Contains(v.spec, "*"); next++ {
			v.spec, ok = c.starred(v.spec, args[min(next, len(args)):]), v.operand == 0 && next < len(args)
		}
		if ok = ok && (!v.wraps || wrap != nil); ok && v.wraps && next < len(args) {
			wrap(args[next])
		}
		switch {
		case ok && v.letter == '%':
			parts = append(parts, value.Join(c.At, value.Cut(format, at, at+1)))
		case ok && next < len(args) && strings.Contains(v.spec, "?"):
			v.spec = strings.ReplaceAll(v.spec, "?", "1")
			parts = append(parts, c.mixture(c.formatted(v, args[next])))
			next++
		case ok && next < len(args):
			parts = append(parts, c.formatted(v, args[next]))
			next++
		default:
			return nil, false
		}
		kept = at + size
	}
	return append(parts, value.Join(c.At, value.Cut(format, kept, len(s)))), reordered || next == len(args)
}

// starred fills in the first width or precision that a directive takes from an operand.
// One that is not known is left as a question mark.
func (c call) starred(spec string, operands []value.Value) string {
	const maxWidth = 9999
	number := "?"
	if boxed, ok := value.Nth(value.Tuple(operands), 0).(*value.Interface); ok && boxed.Type.Kind == ir.KindInt {
		if n, known := value.AsInt(c.Resolve(boxed.Value)); known && 0 < n && n <= maxWidth {
			number = strconv.FormatInt(n, 10)
		}
	}
	return strings.Replace(spec, "*", number, 1)
}

// verb is one directive of a format.
type verb struct {
	// spec is the directive without its operand's number.
	spec    string
	letter  byte
	operand int
	// wraps says that it is %w, which prints as %v.
	wraps bool
}

var plainly = verb{spec: "%v", letter: 'v'}

// maxVerb is the length of the longest directive that is evaluated, which bounds its width.
const maxVerb = 10

// parseVerb reads the directive that s starts with.
func parseVerb(s string) (v verb, size int, ok bool) {
	rest := strings.TrimLeft(s[1:], "+-# 0123456789.*")
	v.spec = s[:len(s)-len(rest)]
	if number, after, found := strings.Cut(rest, "]"); found && strings.HasPrefix(rest, "[") {
		operand, err := strconv.Atoi(number[1:])
		if err != nil || operand < 1 {
			return verb{}, 0, false
		}
		v.operand, rest = operand, after
	}
	if rest == "" || len(v.spec) > maxVerb || !slices.Contains([]byte("%vsqdxXobcUtfFeEgGwT"), rest[0]) {
		return verb{}, 0, false
	}
	if v.letter = rest[0]; v.letter == 'w' {
		v.letter, v.wraps = 'v', true
	}
	v.spec += string(v.letter)
	return v, len(s) - len(rest) + 1, true
}
