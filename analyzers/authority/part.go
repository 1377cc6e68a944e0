package authority

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/sdk/plugin"
)

// part is a value within a declaration, with the paths below it that are unknown.
type part[T any] struct {
	value   T
	unknown []string // relative to value, each with a leading dot; "" is all of it
	in      *driver.Declaration
	path    plugin.ValuePath
}

func whole(d driver.Declaration) part[plugin.Plugin] {
	p := part[plugin.Plugin]{value: d.Value, in: &d}
	for _, path := range d.Unknown {
		p.unknown = append(p.unknown, strings.TrimSuffix("."+string(path), "."))
	}
	return p
}

// known reports whether the field is known through and through.
func (p part[T]) known(field string) bool {
	return !slices.ContainsFunc(p.unknown, func(path string) bool { return path == "" || under(path, "."+field) })
}

func under(path, parent string) bool {
	rest, ok := strings.CutPrefix(path, parent)
	return ok && (rest == "" || rest[0] == '.' || rest[0] == '[')
}

// both are the two versions of a capability or an input.
type both[T any] struct{ before, after part[T] }

func (b both[T]) known(fields ...string) bool {
	return !slices.ContainsFunc(fields, func(field string) bool { return !b.before.known(field) || !b.after.known(field) })
}

// list is the elements of a list field whose names are known.
type list[T any] struct {
	names  []string
	byName map[string]part[T]
	// complete is false when the list may have others.
	complete bool
}

func listOf[P, T any](parent part[P], field string, elements []T, nameField string, name func(T) string) list[T] {
	l := list[T]{byName: map[string]part[T]{}}
	l.complete = !slices.Contains(parent.unknown, "") && !slices.Contains(parent.unknown, "."+field)
	below := byElement(parent.unknown, field)
	for i, value := range elements {
		element := part[T]{value, below[fmt.Sprint(i)], parent.in, parent.path.Field(field).Index(i)}
		if _, repeated := l.byName[name(value)]; !element.known(nameField) {
			l.complete = false
		} else if !repeated {
			l.names, l.byName[name(value)] = append(l.names, name(value)), element
		}
	}
	return l
}

// byElement groups the paths within a list field by their index.
func byElement(paths []string, field string) map[string][]string {
	groups := map[string][]string{}
	for _, path := range paths {
		if rest, ok := strings.CutPrefix(path, "."+field+"["); ok {
			index, below, _ := strings.Cut(rest, "]")
			groups[index] = append(groups[index], below)
		}
	}
	return groups
}

// without returns the elements of a that b lacks.
func without[T comparable](a, b []T) []T {
	return slices.DeleteFunc(slices.Clone(a), func(item T) bool { return slices.Contains(b, item) })
}
