package value

import "slices"

// Bounds say how much detail is kept. Past any of them the result is approximate, and still covers what can happen.
type Bounds struct {
	// Alternatives bounds the leaves of a Choice, and the combinations of operands that an operation is done for.
	Alternatives int
	// Callables takes its place where the alternatives are functions, or have methods.
	Callables int
	// Members bounds the values that one Unknown or Gap remembers.
	Members int
	// Nesting is how deep into two values widening keeps their structure.
	Nesting int
	// Passes is how many passes of a loop are run one by one.
	Passes int
	// Rounds is how often the state at the head of a loop may grow before what still changes is forgotten.
	Rounds int
	// Recursion is how often a function is followed into itself when only unknown data would end that.
	Recursion int
	// Calls is how deeply calls may nest.
	Calls int
}

// DefaultBounds are those of a new world.
var DefaultBounds = Bounds{Alternatives: 32, Callables: 256, Members: 64, Nesting: 8, Passes: 64, Rounds: 5, Recursion: 2, Calls: 400}

// For returns how many alternatives are kept apart when they are like v.
func (b Bounds) For(v Value) int {
	if isCallable(v) {
		return max(b.Alternatives, b.Callables)
	}
	return b.Alternatives
}

func isCallable(v Value) bool {
	switch v := v.(type) {
	case *Func:
		return true
	case *Choice:
		return v.callable
	case *Interface:
		return len(v.Type.Methods) > 0 && !v.Type.Has("Error")
	case *Struct:
		return slices.ContainsFunc(v.Fields, func(f Field) bool { return isCallable(f.Value) })
	}
	return false
}
