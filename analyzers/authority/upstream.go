package authority

import (
	"maps"
	"reflect"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/upstream"
	"github.com/rtakit/rta/sdk/plugin"
)

// compareExtra names each field that only upstream has and that differs. What such a change
// does to a caller is up to upstream's host, but for the one field whose loss certainly breaks.
func compareExtra[P, T any](r recorder, b both[P], of func(upstream.Fields) map[plugin.ValuePath]T) {
	before, after := reflect.ValueOf(of(b.before.in.Extra)[b.before.path]), reflect.ValueOf(of(b.after.in.Extra)[b.after.path])
	for field, then := range before.Fields() {
		now := after.FieldByIndex(field.Index)
		if field.Type.Kind() == reflect.Func || reflect.DeepEqual(then.Interface(), now.Interface()) || !b.known(field.Name) {
			continue
		}
		kind := Other
		if field.Name == "Endpoint" && !then.IsZero() {
			kind = Breaks // a profile's connection no longer fills it
		}
		r.add(kind, "%s goes from %s to %s", field.Name, spellSet(then), spellSet(now))
	}
}

func spellSet(v reflect.Value) string {
	if v.IsZero() {
		return spell(nil)
	}
	return spell(v.Interface())
}

func (r recorder) upstreamCapability(c both[plugin.Capability]) {
	compareExtra(r, c, func(f upstream.Fields) map[plugin.ValuePath]upstream.Capability { return f.Capabilities })
	before, after := actionsOf(c.before), actionsOf(c.after)
	for _, key := range after.names {
		if then, ok := before.byName[key]; ok {
			r.subject.Input = "key " + key
			compareExtra(r, both[plugin.Action]{then, after.byName[key]}, func(f upstream.Fields) map[plugin.ValuePath]upstream.Action { return f.Actions })
		}
	}
}

func actionsOf(c part[plugin.Capability]) list[plugin.Action] {
	return listOf(c, "Actions", c.value.Actions, "Key", func(a plugin.Action) string { return a.Key })
}

func (r recorder) upstreamInput(f both[plugin.Field]) {
	compareExtra(r, f, func(f upstream.Fields) map[plugin.ValuePath]upstream.Input { return f.Inputs })
}

func (r recorder) renamed(p both[plugin.Plugin]) {
	if !p.known("Renamed") || p.after.in.Package == "" {
		return
	}
	before, after := p.before.in.Extra.Plugin.Renamed, p.after.in.Extra.Plugin.Renamed
	for _, key := range without(slices.Sorted(maps.Keys(before)), slices.Collect(maps.Keys(after))) {
		r.add(Breaks, "the former config key %q is no longer known", key)
	}
	for _, key := range slices.Sorted(maps.Keys(after)) {
		if before[key] != after[key] {
			r.add(Other, "the config key %q is renamed to %q", key, after[key])
		}
	}
}
