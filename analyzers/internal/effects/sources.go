package effects

import "github.com/rtakit/rta/analyzers/internal/interp/value"

// maxSources bounds how many external calls, such as encoders, a value is traced back through.
const maxSources = 6

// madeFrom reports whether v holds a value that passes a test, or came from one through calls that do.
func (r *Run) madeFrom(v value.Value, through func(*value.Source) bool, test func(value.Value) bool) (found bool) {
	seen, values := map[*value.Source]bool{}, []value.Value{v}
	for depth := 0; depth < maxSources && len(values) > 0 && !found; depth++ {
		var arguments []value.Value
		r.Walk(value.Tuple(values), func(v value.Value) bool {
			if u, ok := v.(*value.Unknown); ok && u.Source != nil && !seen[u.Source] && through(u.Source) {
				seen[u.Source], arguments = true, append(arguments, u.Source.Args...)
			}
			found = found || test(v)
			return !found
		})
		values = arguments
	}
	return found
}
