// Package calls uses the standard library. The test of the models both runs it and interprets it.
package calls

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// Args are the generated arguments of a case.
type Args struct {
	S, T, U string
	// Verb is a directive of fmt.
	Verb string
	// I and J are near 0.
	I, J int
	N    int64
	F    float64
	R    rune
	L, M []string
}

// Case makes some calls, and returns their results as text.
type Case struct {
	Run func(Args) string
	// Inexact lets the models leave the text unknown even though the arguments are known.
	Inexact bool
	// KnownOnly marks the models that take an unknown text to be plain: a clean path, or one that needs no quoting or trimming.
	KnownOnly bool
}

// All returns every case.
func All() []Case { return slices.Concat(Text, Formats, Collections) }

func say(results ...any) string { return fmt.Sprintln(results...) }

func isShort(s string) bool { return len(s) < 2 }

func byLength(a, b string) int { return len(a) - len(b) }

type (
	level   int
	octet   uint8
	nilSafe struct{ name string }
	failure struct{ cause error }
)

func (l level) String() string { return "level" + strings.Repeat("!", max(int(l), 0)) }

func (n *nilSafe) String() string {
	if n == nil {
		return "nobody"
	}
	return n.name
}

func (f *failure) Error() string { return "failed: " + f.cause.Error() }

func (f *failure) Unwrap() error { return f.cause }

var errA, errB = errors.New("a"), errors.New("b")

func pick(i int) error { return []error{nil, errA, errB, &failure{errA}, io.EOF}[i+1] }
