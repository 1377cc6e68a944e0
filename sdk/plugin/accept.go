package plugin

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
)

// Coerce returns a Go or JSON value as the string, int, float64, bool or
// []string that a handler gets for the input. A Duration stays text.
// The error is a predicate, such as "must be a whole number", and never
// repeats the value, which may be a secret.
func (f Field) Coerce(v any) (any, error) {
	switch t := f.Type; {
	case t.textual():
		return coerce(v, asString, "must be text")
	case t.Repeatable():
		return coerce(v, asList, "must be a list of text")
	case t == Int:
		return coerce(v, asInt, "must be a whole number")
	case t == Float:
		return coerce(v, asFloat, "must be a number")
	case t == Bool:
		return coerce(v, asBool, "must be true or false")
	case t == Duration:
		return coerce(v, asDurationText, `must be text with a unit, such as "30s", "5m" or "2d"`)
	}
	return nil, fmt.Errorf("has the unknown type %q", f.Type)
}

func coerce[T any](v any, as func(any) (T, bool), complaint string) (any, error) {
	value, ok := as(v)
	if !ok {
		return nil, errors.New(complaint)
	}
	return value, nil
}

func asDurationText(v any) (string, bool) {
	text, _ := asString(v)
	_, err := ParseDuration(text)
	return text, err == nil
}

// Accept is [Field.Coerce], and also holds the value to the input's options and bounds.
func (f Field) Accept(v any) (any, error) {
	value, err := f.Coerce(v)
	if err != nil {
		return nil, err
	}
	if _, err := f.breach(value); err != nil {
		return nil, err
	}
	return value, nil
}

// breach returns the member of f that a coerced value goes against, and how.
func (f Field) breach(value any) (member string, err error) {
	switch {
	case f.Type.enumerable() && len(f.Options) > 0 && !f.offers(value):
		return "Options", fmt.Errorf("must be %s", series("or", f.Options, strconv.Quote))
	case f.compare(value, f.Min) < 0:
		return "Min", fmt.Errorf("must be at least %v", f.Min)
	case f.compare(value, f.Max) > 0:
		return "Max", fmt.Errorf("must be at most %v", f.Max)
	}
	return "", nil
}

func (f Field) offers(value any) bool {
	return !slices.ContainsFunc(words(value), func(word string) bool { return !slices.Contains(f.Options, word) })
}

// compare orders two values of the input. It returns 0 when either is absent or of another type.
func (f Field) compare(a, b any) int {
	switch f.Type {
	case Int:
		return compareAs(asInt, a, b)
	case Float:
		return compareAs(asFloat, a, b)
	case Duration:
		return compareAs(asDuration, a, b)
	}
	return 0
}

func compareAs[T cmp.Ordered](as func(any) (T, bool), a, b any) int {
	x, okA := as(a)
	y, okB := as(b)
	if !okA || !okB {
		return 0
	}
	return cmp.Compare(x, y)
}
