package plugin

import (
	"errors"
	"fmt"
	"reflect"
	"time"
)

// Decode fills the struct that target points to from the inputs. Each field takes
// the input that [InputFor] names, and keeps its value when that input is absent.
// The fields of an embedded struct with no tag count as the target's own.
//
// A field is a string, a bool, an integer, a float, a [time.Duration], a slice of
// strings, or a pointer to one of those, which tells an absent input from a zero.
// The error names a field that cannot hold its input, and never repeats a value.
func (r Request) Decode(target any) error {
	pointer := reflect.ValueOf(target)
	if pointer.Kind() != reflect.Pointer || pointer.Elem().Kind() != reflect.Struct {
		return fmt.Errorf("decoding the inputs: the target is %T, and must point to a struct", target)
	}
	return r.decodeStruct(pointer.Elem())
}

func (r Request) decodeStruct(target reflect.Value) error {
	for field, value := range target.Fields() {
		if field.Anonymous && field.Type.Kind() == reflect.Struct && field.Tag.Get(tagKey) == "" {
			if err := r.decodeStruct(value); err != nil {
				return err
			}
		} else if err := r.decodeField(field, value); err != nil {
			return fmt.Errorf("decoding the inputs: the field %s %w", field.Name, err)
		}
	}
	return nil
}

func (r Request) decodeField(field reflect.StructField, target reflect.Value) error {
	name, ok := InputFor(field.Name, string(field.Tag))
	switch {
	case !ok:
		return nil
	case !field.IsExported():
		return errors.New("has a tag, but is not exported")
	case name == "dry-run": // left false, it would turn a dry run into a real one
		return errors.New("names no input: read the request's DryRun")
	}
	fill := filler(field.Type)
	if fill == nil {
		return fmt.Errorf("has the type %s, which no input has", field.Type)
	}
	if value := r.values[name]; value != nil && !fill(target, value) {
		return fmt.Errorf("has the type %s, which cannot hold the input %q", field.Type, name)
	}
	return nil
}

// fillFunc sets a field, and reports whether the value fits it.
type fillFunc func(field reflect.Value, value any) bool

// filler returns nil for a type that no input has.
func filler(t reflect.Type) fillFunc {
	switch zero := reflect.Zero(t); {
	case t == reflect.TypeFor[time.Duration]():
		return fillWith(asGoDuration, func(field reflect.Value, d time.Duration) { field.SetInt(int64(d)) })
	case t.Kind() == reflect.String:
		return fillWith(asString, reflect.Value.SetString)
	case t.Kind() == reflect.Bool:
		return fillWith(asBool, reflect.Value.SetBool)
	case zero.CanInt() || zero.CanUint():
		return fillInteger
	case zero.CanFloat():
		return fillFloat
	case t.Kind() == reflect.Slice && t.Elem().Kind() == reflect.String:
		return fillWith(asTexts, setTexts)
	case t.Kind() == reflect.Pointer && t.Elem().Kind() != reflect.Pointer && filler(t.Elem()) != nil:
		return fillPointer
	}
	return nil
}

func fillWith[T any](as func(any) (T, bool), set func(reflect.Value, T)) fillFunc {
	return func(field reflect.Value, value any) bool {
		converted, ok := as(value)
		if ok {
			set(field, converted)
		}
		return ok
	}
}

func fillInteger(field reflect.Value, value any) bool {
	switch n, ok := asInt(value); {
	case ok && field.CanInt() && !field.OverflowInt(int64(n)):
		field.SetInt(int64(n))
	case ok && field.CanUint() && n >= 0 && !field.OverflowUint(uint64(n)):
		field.SetUint(uint64(n))
	default:
		return false
	}
	return true
}

func fillFloat(field reflect.Value, value any) bool {
	x, ok := asFloat(value)
	if ok = ok && !field.OverflowFloat(x); ok {
		field.SetFloat(x)
	}
	return ok
}

func fillPointer(field reflect.Value, value any) bool {
	fresh := reflect.New(field.Type().Elem())
	ok := filler(fresh.Elem().Type())(fresh.Elem(), value)
	if ok {
		field.Set(fresh)
	}
	return ok
}

func setTexts(field reflect.Value, texts []string) {
	field.Set(reflect.MakeSlice(field.Type(), len(texts), len(texts)))
	for i, text := range texts {
		field.Index(i).SetString(text)
	}
}

// asTexts takes text for a list of one, as [Request.StringSlice] does.
func asTexts(v any) ([]string, bool) {
	text, ok := asString(v)
	switch {
	case !ok:
		return asList(v)
	case text == "":
		return nil, true
	}
	return []string{text}, true
}

func asGoDuration(v any) (time.Duration, bool) {
	if d, ok := v.(time.Duration); ok {
		return d, true
	}
	return asDuration(v)
}
