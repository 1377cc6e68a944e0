package decl

import (
	"reflect"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/sdk/plugin"
)

// maxValues bounds the values that are read from one declaration, whose lists may share their elements.
const maxValues = 1 << 19

// reader copies an evaluated plugin into a plugin.Plugin, field by field and by name, which serves both SDKs.
type reader struct {
	*value.World
	into       *Declaration
	capability int
	count      int
}

// Read returns the declaration of v, which has the fields of a plugin.Plugin.
func Read(w *value.World, v value.Value, root value.Origin) *Declaration {
	d := &Declaration{Root: root, World: w, sources: map[plugin.ValuePath]Source{}, unknownIn: map[plugin.ValuePath][]plugin.ValuePath{}}
	d.Suggests = map[plugin.ValuePath]value.Value{}
	(&reader{World: w, into: d, capability: -1}).read(reflect.ValueOf(&d.Plugin).Elem(), v, "")
	return d
}

// Conditional returns a plugin for each known capability that a gap in v's may hold.
// The gap stays beside it, which silences the rules that compare capabilities.
func Conditional(w *value.World, v value.Value, root value.Origin) []*Declaration {
	whole, ok := w.Flatten(v).(*value.Struct)
	if !ok {
		return nil
	}
	var all []*Declaration
	for _, raw := range w.Elems(whole.Get(string(Capabilities))) {
		if gap, ok := raw.(*value.Gap); ok {
			for _, capability := range gap.Of {
				if _, known := capability.(*value.Struct); known {
					list := w.NewSlice(gap.Origin, []value.Value{capability, gap}, 0)
					all = append(all, Read(w, whole.With(string(Capabilities), list), root))
				}
			}
		}
	}
	return all
}

func (r *reader) read(dst reflect.Value, v value.Value, path plugin.ValuePath) {
	raw, isHandler := v, dst.Type() == reflect.TypeFor[plugin.Handler]()
	if isHandler {
		r.into.Handlers[r.capability] = raw
	}
	if v = r.Flatten(r.Element(v)); v == nil {
		return
	}
	if dst.Kind() == reflect.Func && !isHandler {
		r.into.Suggests[path] = raw
	}
	source := Source{Origin: v.From()}
	if dst.Kind() == reflect.String {
		source.Pieces = value.PiecesOf(v)
	}
	r.into.sources[path] = source
	if r.count += 1 + value.Size(source.Pieces)>>8; r.count > maxValues {
		r.unknown(path, &value.Unknown{Origin: r.into.Root, Why: "the declaration is too large"})
	} else if !r.readKnown(dst, v, path) {
		r.unknown(path, r.Opaque(v))
	}
}

func (r *reader) unknown(path plugin.ValuePath, cause *value.Unknown) {
	r.into.Unresolved = append(r.into.Unresolved, Unresolved{Path: path, Capability: r.capability, Origin: cause.Origin, Why: cause.Why})
	r.into.unknownIn[capabilityOf(path)] = append(r.into.unknownIn[capabilityOf(path)], path)
}

// readKnown reports whether v itself is known. What it holds is judged separately.
func (r *reader) readKnown(dst reflect.Value, v value.Value, path plugin.ValuePath) bool {
	switch dst.Kind() {
	case reflect.String:
		pieces := value.PiecesOf(v)
		dst.SetString(value.Spell(pieces))
		return !value.HasHole(pieces)
	case reflect.Struct:
		return r.readStruct(dst, v, path)
	case reflect.Slice:
		return r.readList(dst, v, path)
	case reflect.Map:
		return r.readMap(dst, v, path)
	case reflect.Interface:
		return r.readAny(dst, v, path)
	case reflect.Func:
		dst.Set(reflect.MakeFunc(dst.Type(), func([]reflect.Value) []reflect.Value {
			panic("a function of a plugin that was read from source cannot be run")
		}))
		u, unknown := v.(*value.Unknown)
		return !unknown || u.NonZero && u.Source == nil
	}
	return readScalar(dst, v)
}

func readScalar(dst reflect.Value, v value.Value) bool {
	switch v := v.(type) {
	case value.Bool:
		dst.SetBool(v.Is)
	case value.Float:
		dst.SetFloat(v.F)
	case value.Int:
		dst.Set(reflect.ValueOf(v.N).Convert(dst.Type()))
	default:
		return false
	}
	return true
}

func (r *reader) readStruct(dst reflect.Value, v value.Value, path plugin.ValuePath) bool {
	s, known := v.(*value.Struct)
	if known {
		r.readFields(dst, s, path)
		r.readUpstream(dst.Type(), s, path)
	}
	return known
}

func (r *reader) readFields(dst reflect.Value, s *value.Struct, path plugin.ValuePath) {
	for i := range dst.NumField() {
		name := dst.Type().Field(i).Name
		if field := s.Get(name); field != nil {
			r.read(dst.Field(i), field, path.Field(name))
		}
	}
}

func (r *reader) readList(dst reflect.Value, v value.Value, path plugin.ValuePath) bool {
	elems := r.Elems(v)
	dst.Set(reflect.MakeSlice(dst.Type(), len(elems), len(elems)))
	if path == Capabilities {
		r.into.Handlers = make([]value.Value, len(elems))
		defer func() { r.capability = -1 }()
	}
	if i := slices.IndexFunc(elems, value.IsShuffled); i >= 0 {
		r.into.Unresolved = append(r.into.Unresolved, Unresolved{path, r.capability, elems[i].From(), value.MapOrder, true})
	}
	for i, raw := range elems {
		if path == Capabilities {
			r.capability = i
		}
		if value.IsGap(raw) {
			r.unknown(path.Index(i), r.Opaque(raw))
		} else {
			r.read(dst.Index(i), value.Unshuffled(raw), path.Index(i))
		}
	}
	return true
}

func (r *reader) readMap(dst reflect.Value, v value.Value, path plugin.ValuePath) bool {
	content := r.Entries(v)
	keyIsUnknown := func(e value.Entry) bool { return value.HasHole(value.PiecesOf(e.Key)) }
	if !content.Exact() || slices.ContainsFunc(content.List, keyIsUnknown) {
		return false
	}
	dst.Set(reflect.MakeMap(dst.Type()))
	for _, entry := range content.List {
		key, _ := value.AsString(entry.Key)
		elem := reflect.New(dst.Type().Elem()).Elem()
		r.read(elem, entry.Value, path.Key(key))
		dst.SetMapIndex(reflect.ValueOf(key), elem)
	}
	return true
}

func (r *reader) readAny(dst reflect.Value, v value.Value, path plugin.ValuePath) bool {
	boxed, ok := v.(*value.Interface)
	if !ok {
		return false
	}
	t := goType(boxed.Type, 0)
	if t == nil {
		r.unknown(path, &value.Unknown{Origin: boxed.Origin, Why: "a value of type " + boxed.Type.ID + " is not evaluated"})
		return true
	}
	content := reflect.New(t).Elem()
	r.read(content, boxed.Value, path)
	dst.Set(content)
	return true
}
