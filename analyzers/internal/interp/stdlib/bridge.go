package stdlib

import (
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// maxNativeWork bounds the product of the lengths of a native call's strings and numbers,
// which bounds its time and the size of its result.
const maxNativeWork = 1 << 26

// bridge carries values to a real Go function and back.
type bridge struct {
	call
	// failed says that an argument, or the answer of a callback, was not known.
	failed bool
	work   int
	// subject is the first string argument. Results that are parts of it keep its origins.
	subject []value.Piece
	spelled string
	cursor  int
}

func (c call) callNative(fn reflect.Value) (value.Value, bool) {
	if fn.Type().NumIn() != len(c.Args) {
		return nil, false
	}
	b := &bridge{call: c, work: 1}
	args := make([]reflect.Value, len(c.Args))
	for i, arg := range c.Args {
		args[i] = b.toGo(arg, fn.Type().In(i))
	}
	if b.failed || b.work > maxNativeWork {
		return nil, false
	}
	c.Spend(b.work >> 5)
	results := b.invoke(fn, args)
	if b.failed {
		return nil, false
	}
	i := -1
	return interp.Results(len(results), func() value.Value { i++; return b.fromGo(results[i]) }), true
}

func (b *bridge) invoke(fn reflect.Value, args []reflect.Value) []reflect.Value {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case interp.Halt, value.OverBudget:
			panic(r)
		default:
			// The function refuses these arguments, as FormatInt does a base of 0.
			b.failed = true
		}
	}()
	return fn.Call(args)
}

func (b *bridge) toGo(v value.Value, t reflect.Type) reflect.Value {
	out := reflect.New(t).Elem()
	var known bool
	switch t.Kind() {
	case reflect.String:
		var s string
		s, known = value.AsString(v)
		out.SetString(s)
		b.weigh(len(s))
		if known && b.subject == nil {
			b.subject, b.spelled = value.PiecesOf(v), s
		}
	case reflect.Bool:
		var is bool
		is, known = value.AsBool(v)
		out.SetBool(is)
	case reflect.Float64:
		var f float64
		f, known = value.AsFloat(v)
		out.SetFloat(f)
	case reflect.Func:
		return b.callback(v, t)
	case reflect.Pointer:
		return reflect.ValueOf(b.pattern(v))
	default:
		var n int64
		n, known = value.AsInt(v)
		out.Set(reflect.ValueOf(n).Convert(t))
		if t.Kind() == reflect.Int && b.Callee.Name == "FormatFloat" {
			b.weigh(int(min(n, maxNativeWork)))
		}
	}
	b.failed = b.failed || !known
	return out
}

func (b *bridge) weigh(size int) {
	b.work = min(b.work*max(1, min(size, maxNativeWork)), 2*maxNativeWork)
}

func (b *bridge) callback(fn value.Value, t reflect.Type) reflect.Value {
	return reflect.MakeFunc(t, func(args []reflect.Value) []reflect.Value {
		if b.failed {
			return []reflect.Value{reflect.Zero(t.Out(0))}
		}
		return []reflect.Value{b.toGo(b.Apply(fn, 1, b.fromGo(args[0])), t.Out(0))}
	})
}

// pattern compiles a regular expression that the program compiled from known text.
func (b *bridge) pattern(v value.Value) *regexp.Regexp {
	if text, known := PatternText(v); known {
		if re, err := regexp.Compile(text); err == nil {
			b.weigh(len(text))
			return re
		}
	}
	b.failed = true
	return nil
}

// PatternText returns the text that a regular expression was compiled from.
func PatternText(v value.Value) (text string, known bool) {
	if u, ok := v.(*value.Unknown); ok && u.Source != nil && isCompile(u.Source.Callee) {
		return value.AsString(u.Source.Args[0])
	}
	return "", false
}

func isCompile(callee *ir.Callee) bool {
	return callee.Key == "regexp.MustCompile" || callee.Key == "regexp.Compile"
}

func (b *bridge) fromGo(v reflect.Value) value.Value {
	switch v.Kind() {
	case reflect.String:
		return b.traced(v.String())
	case reflect.Bool:
		return b.boolean(v.Bool())
	case reflect.Float64:
		return interp.Float(v.Float(), nil, b.At)
	case reflect.Interface:
		if v.IsNil() {
			return nil
		}
		return b.errorLike(v.Interface().(error))
	case reflect.Slice:
		if v.IsNil() {
			return nil
		}
		return b.list(v.Interface().([]string))
	case reflect.Func:
		return b.later("slices.Values"+iterating, b.list(slices.Collect(func(yield func(string) bool) { v.Call([]reflect.Value{reflect.ValueOf(yield)}) })))
	}
	return value.Int{Origin: b.At, N: v.Convert(reflect.TypeFor[int64]()).Int()}
}

func (b *bridge) list(texts []string) value.Value {
	if len(texts) > interp.MaxElems {
		return b.external()
	}
	elems := make([]value.Value, len(texts))
	for i, s := range texts {
		elems[i] = b.traced(s)
	}
	return b.NewSlice(b.At, elems, 0)
}

// traced returns a result, with the origins of the same bytes in the subject if it has them.
func (b *bridge) traced(s string) value.Value {
	if len(s) > interp.MaxText {
		return interp.TooLong(b.At)
	}
	at := strings.Index(b.spelled[b.cursor:], s)
	if s == "" {
		return b.text(s)
	}
	if at < 0 {
		return b.madeFrom(s)
	}
	b.cursor += at + len(s)
	return &value.Text{Origin: b.At, Pieces: value.Cut(b.subject, b.cursor-len(s), b.cursor)}
}

// madeFrom returns a new text. Empty pieces record which literals went into it.
func (b *bridge) madeFrom(s string) value.Value {
	const maxRecorded = 32
	text := value.NewText(b.At, s)
	for _, piece := range b.subject[:min(len(b.subject), maxRecorded)] {
		text.Pieces = append(text.Pieces, value.Piece{Origin: piece.Origin})
	}
	return text
}
