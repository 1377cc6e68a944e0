package kit

import (
	"iter"
	"strconv"

	"github.com/rtakit/rta/sdk/plugin"
)

func Cut(s string) string { return s[:min(len(s), 48)] }
func Mod(n, by int) int   { return (n%by + by) % by }

func Pick[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

func Map[T, U any](in []T, f func(T) U) []U {
	out := make([]U, len(in))
	for i, v := range in {
		out[i] = f(v)
	}
	return out
}

func Sum[N ~int | ~float64](all ...N) (sum N) {
	for _, n := range all {
		sum += n
	}
	return
}

func Counter(n int) func() int { return func() int { n += 3; return n } }

func Bracketed(s string) (out string) {
	defer func() { out = "[" + out + "]" }()
	return s
}

func Nest(s string, depth int) string {
	if depth == 0 {
		return s
	}
	return "(" + Nest(s, depth-1) + ")"
}

func Words(words ...string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, w := range words {
			if !yield(w) {
				return
			}
		}
	}
}

type Stack[T any] struct{ items []T }

func (s *Stack[T]) Push(items ...T) { s.items = append(s.items, items...) }

func (s *Stack[T]) Pop() (top T) {
	top, s.items = s.items[len(s.items)-1], s.items[:len(s.items)-1]
	return top
}

type Sayer interface{ Say() string }

type Title struct{ Text string }

func (t Title) Say() string { return t.Text }
func (t *Title) Shout()     { t.Text += "!" }

type Book struct {
	*Title
	plugin.Field
}

type Level int

func (l Level) Say() string    { return l.String() }
func (l Level) String() string { return "level " + strconv.Itoa(int(l)) }
