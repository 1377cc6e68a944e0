package output

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"math"
	"reflect"
	"regexp"
	"strings"
	"sync"

	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/analyzers/internal/upstream"
	"github.com/rtakit/rta/sdk/plugin"
)

// Catalogue writes the declarations as an array, keyed by the SDK's field names.
func Catalogue(w io.Writer, declarations []driver.Declaration) error {
	return WriteJSON(w, each(declarations, func(d driver.Declaration) map[string]any {
		object := members(reflect.ValueOf(d.Value))
		addExtra(object, d.Extra)
		addEffects(object, d)
		if !d.Served {
			object["library"] = true
		}
		if len(d.Unknown) > 0 {
			object["unknown"] = each(d.Unknown, pathInCatalogue)
		}
		return object
	}))
}

func addEffects(object map[string]any, d driver.Declaration) {
	for _, c := range elements(object, "", "Capabilities") {
		id, _ := c["id"].(string)
		h, followed := d.Handler(id)
		if !followed {
			continue
		}
		c["verdict"], c["effects"] = h.Verdict, append([]string{}, h.Effects...)
		if h.Reason != "" {
			c["reason"] = h.Reason
		}
	}
}

// addExtra puts the fields that only upstream has into the objects that they are part of.
func addExtra(object map[string]any, extra upstream.Fields) {
	maps.Copy(object, members(reflect.ValueOf(extra.Plugin)))
	for at, c := range elements(object, "", "Capabilities") {
		maps.Copy(c, members(reflect.ValueOf(extra.Capabilities[at])))
		for at, input := range elements(c, at, "Inputs") {
			maps.Copy(input, members(reflect.ValueOf(extra.Inputs[at])))
		}
		for at, action := range elements(c, at, "Actions") {
			maps.Copy(action, members(reflect.ValueOf(extra.Actions[at])))
		}
	}
}

// elements returns, by their paths, the objects in one list of the object at a path.
func elements(object map[string]any, at plugin.ValuePath, field string) map[plugin.ValuePath]map[string]any {
	list, _ := object[key(field)].([]any)
	byPath := make(map[plugin.ValuePath]map[string]any, len(list))
	for i, element := range list {
		byPath[at.Field(field).Index(i)] = element.(map[string]any)
	}
	return byPath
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
	if number, ok := reflect.TypeAssert[json.Number](v); ok && !isNumber(number) {
		return number.String()
	}
	return v.Interface()
}

func isNumber(number json.Number) bool {
	_, err := json.Marshal(number)
	return err == nil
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
