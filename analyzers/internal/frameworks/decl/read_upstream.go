package decl

import (
	"reflect"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/sdk/plugin"
)

// readUpstream reads the fields of s that our SDK's type for it does not have.
func (r *reader) readUpstream(ours reflect.Type, s *value.Struct, path plugin.ValuePath) {
	switch extra := &r.into.Extra; ours {
	case reflect.TypeFor[plugin.Plugin]():
		r.readFields(reflect.ValueOf(&extra.Plugin).Elem(), s, path)
	case reflect.TypeFor[plugin.Capability]():
		readEntry(r, &extra.Capabilities, s, path)
	case reflect.TypeFor[plugin.Field]():
		readEntry(r, &extra.Inputs, s, path)
	case reflect.TypeFor[plugin.Action]():
		readEntry(r, &extra.Actions, s, path)
	}
}

func readEntry[T any](r *reader, entries *map[plugin.ValuePath]T, s *value.Struct, path plugin.ValuePath) {
	var entry T
	dst := reflect.ValueOf(&entry).Elem()
	if r.readFields(dst, s, path); dst.IsZero() {
		return
	}
	if *entries == nil {
		*entries = map[plugin.ValuePath]T{}
	}
	(*entries)[path] = entry
}
