package stdlib

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/stdlib/testdata/calls"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

func oneOf[T any](r *rand.Rand, options ...T) T { return options[r.IntN(len(options))] }

// randomText is made of few parts, so that one text is often found in another.
func randomText(r *rand.Rand) string {
	var b strings.Builder
	for range r.IntN(4) {
		b.WriteString(oneOf(r, "a", "a", "b", "A", " ", " ", "/", "..", ".", "1", "-", ":", "é", "\n", `"`, "%", "\xff"))
	}
	return b.String()
}

func randomList(r *rand.Rand) (list []string) {
	for range r.IntN(5) {
		list = append(list, randomText(r))
	}
	return slices.Clip(list)
}

func randomArgs(r *rand.Rand) calls.Args {
	return calls.Args{
		S: randomText(r), T: randomText(r), U: randomText(r), L: randomList(r), M: randomList(r), I: r.IntN(5) - 1, J: r.IntN(5) - 1,
		Verb: "%" + oneOf(r, "", "", "+", "-", "#", "0", " ") + oneOf(r, "", "", "4", ".1", "5.2") + oneOf(r, strings.Split("vvvssqdxXobcUtfegTw%", "")...),
		N:    oneOf[int64](r, 0, 1, -7, 97, 1500e6, math.MaxInt64, math.MinInt64),
		F:    oneOf(r, 0, 0.1, -2.5, 1e21, 3),
		R:    oneOf(r, 'a', 'B', ' ', 'é', '\n', -1),
	}
}

// interpreted returns a Go value as the interpreter has it, with each part unknown if hide says so.
func interpreted(m *interp.Machine, v reflect.Value, hide func() bool) value.Value {
	switch {
	case v.Kind() == reflect.Struct:
		s := &value.Struct{}
		for field, content := range v.Fields() {
			s = s.With(field.Name, interpreted(m, content, hide))
		}
		return s
	case v.Kind() == reflect.Slice && v.IsNil():
		return nil
	case hide():
		return &value.Unknown{Why: "it is hidden", Closed: true}
	case v.Kind() == reflect.Slice:
		var elems []value.Value
		for _, elem := range v.Seq2() {
			elems = append(elems, interpreted(m, elem, hide))
		}
		return m.NewSlice(value.Origin{}, elems, 0)
	case v.Kind() == reflect.String:
		return value.NewText(value.Origin{}, v.String())
	case v.Kind() == reflect.Float64:
		return value.Float{F: v.Float()}
	}
	return value.Int{N: v.Int()}
}
