package output

import (
	"fmt"
	"io"
	"math"
	"reflect"
	"regexp"
	"strings"
	"sync"

	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/sdk/plugin"
)

// Catalogue writes the declarations as an array, keyed by the SDK's field names.
func Catalogue(w io.Writer, declarations []driver.Declaration) error {
	return WriteJSON(w, each(declarations, func(d driver.Declaration) map[string]any {
		object := members(reflect.ValueOf(d.Value))
		if !d.Served {
			object["library"] = true
		}
		if len(d.Unknown) > 0 {
			object["unknown"] = each(d.Unknown, pathInCatalogue)
		}
		return object
	}))
}

func members(v reflect.Value) map[string]any {
	object := map[string]any{}
	for field, value := range v.Fields() {
		if field.IsExported() && !leftOut(value) {
			object[key(field.Name)] = plain(value)
		}
	}
	return object
}

func leftOut(v reflect.Value) bool {
	kind := v.Kind()
	return kind == reflect.Func || v.IsZero() || (kind == reflect.Slice || kind == reflect.Map) && v.Len() == 0
}

// plain returns the value as JSON can hold it.
func plain(v reflect.Value) any {
	switch v.Kind() {
	case reflect.Invalid, reflect.Func, reflect.Chan:
		return nil
	case reflect.Interface, reflect.Pointer:
		return plain(v.Elem())
	case reflect.Struct:
		return members(v)
	case reflect.Slice, reflect.Array:
		list := make([]any, v.Len())
		for i := range list {
			list[i] = plain(v.Index(i))
		}
		return list
	case reflect.Map:
		object := map[string]any{}
		for name, member := range v.Seq2() {
			object[fmt.Sprint(name)] = plain(member)
		}
		return object
	}
	if v.CanComplex() || v.CanFloat() && (math.IsNaN(v.Float()) || math.IsInf(v.Float(), 0)) {
		return fmt.Sprint(v)
	}
	return v.Interface()
}

func key(field string) string {
	if field == "ID" {
		return "id"
	}
	return strings.ToLower(field[:1]) + field[1:]
}

// pathInCatalogue respells a path with the catalogue's keys. A quoted map key stays as it is.
func pathInCatalogue(path plugin.ValuePath) string {
	return fieldOrKey().ReplaceAllStringFunc(string(path), key)
}

var fieldOrKey = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`"(\\.|[^"\\])*"|\w+`) })
