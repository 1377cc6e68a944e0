package plugin

import (
	"encoding/json"
	"math"
	"reflect"
	"strconv"
	"time"
)

// These go by kind, so that a named type or a decoded JSON value reads like the plain one.

func asString(v any) (string, bool) {
	value := reflect.ValueOf(v)
	if _, isNumber := v.(json.Number); isNumber || value.Kind() != reflect.String {
		return "", false
	}
	return value.String(), true
}

func asBool(v any) (b, ok bool) {
	value := reflect.ValueOf(v)
	ok = value.Kind() == reflect.Bool
	return ok && value.Bool(), ok
}

func asFloat(v any) (float64, bool) {
	x := math.NaN()
	value := reflect.ValueOf(v)
	switch number, isNumber := v.(json.Number); {
	case isNumber:
		if parsed, err := number.Float64(); err == nil {
			x = parsed
		}
	case value.CanInt() && value.Type() != reflect.TypeFor[time.Duration]():
		x = float64(value.Int())
	case value.CanUint():
		x = float64(value.Uint())
	case value.CanFloat():
		x = value.Float()
	}
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return 0, false
	}
	return x, true
}

// maxExact is where a float64 stops holding every whole number.
const maxExact = 1 << 53

func asInt(v any) (int, bool) {
	x, ok := asFloat(v)
	if !ok || x != math.Trunc(x) {
		return 0, false
	}
	digits := ""
	switch value := reflect.ValueOf(v); {
	case math.Abs(x) < maxExact:
		digits = strconv.FormatInt(int64(x), 10)
	case value.CanInt():
		digits = strconv.FormatInt(value.Int(), 10)
	case value.CanUint():
		digits = strconv.FormatUint(value.Uint(), 10)
	case value.Kind() == reflect.String:
		digits = value.String()
	}
	n, err := strconv.Atoi(digits)
	if err != nil {
		return 0, false
	}
	return n, true
}

func asList(v any) ([]string, bool) {
	value := reflect.ValueOf(v)
	if value.Kind() != reflect.Slice {
		return nil, false
	}
	list := make([]string, value.Len())
	for i := range list {
		var ok bool
		if list[i], ok = asString(value.Index(i).Interface()); !ok {
			return nil, false
		}
	}
	return list, true
}
