package stdlib

import (
	"flag"
	"maps"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/packages"

	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/stdlib/testdata/calls"
	"github.com/rtakit/rta/analyzers/internal/interp/summary"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
	"github.com/rtakit/rta/analyzers/internal/program/lower"
)

var rounds = flag.Int("rounds", 200, "how many sets of arguments each case gets")

// untried matches the models that compute no result: they stand for the system, or for waiting. The sample plugins use those.
var untried = regexp.MustCompile(`^(os|os/exec|os/user|io/fs|io/ioutil|embed|crypto.*|k8s.io/.*|golang.org/.*)\.|^time\.Time\.|^context\.With|` +
	`^sync\.(Mutex|RWMutex|WaitGroup|Pool.Put)|^net/(url\.Parse|url\.URL\.Query|http\.Client\.Do)`)

func TestModelsAgreeWithTheRealFunctions(t *testing.T) {
	b := newBench(t)
	for i, c := range calls.All() {
		b.try(t, c, b.cases[i])
	}
	for _, key := range slices.Sorted(maps.Keys(allModels)) {
		if !b.used[key] && !untried.MatchString(key) {
			t.Errorf("no case uses the model of %s", key)
		}
	}
}

// bench interprets the cases. It is their Library, and notes the models that they use.
type bench struct {
	*Library
	start *interp.Checkpoint
	cases []*value.Func
	used  map[string]bool
}

func newBench(t *testing.T) *bench {
	loaded, err := packages.Load(&packages.Config{Mode: packages.LoadSyntax}, "./testdata/calls")
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatal("loading the cases: ", err)
	}
	p, b := loaded[0], &bench{Library: New(), used: map[string]bool{}}
	code := lower.Package(&analysis.Pass{Fset: p.Fset, Files: p.Syntax, Pkg: p.Types, TypesInfo: p.TypesInfo, TypesSizes: p.TypesSizes})
	m := interp.New(interp.NewProgram([]*ir.Package{code}, classifier{}), b)
	if halt := m.Initialize(code, 1e6); halt != nil {
		t.Fatal(halt.Why)
	}
	for _, c := range m.Elems(m.CallBlind(m.Func(p.PkgPath+".All"), nil)) {
		b.cases = append(b.cases, m.Field(c, "Run").(*value.Func))
	}
	b.start = m.Checkpoint(m.World)
	return b
}

func (b *bench) Model(c *interp.Call) (value.Value, bool) {
	b.used[c.Callee.Key] = true
	return b.Library.Model(c)
}

// try gives a case known arguments in half of the rounds, and hides some from the interpreter in the rest.
func (b *bench) try(t *testing.T, c calls.Case, fn *value.Func) {
	exact := 0
	for round := range *rounds {
		r := rand.New(rand.NewPCG(uint64(round), 0))
		args, known := randomArgs(r), c.KnownOnly || round%2 == 0
		var hidden []bool
		got := b.interpret(fn, args, round%4 < 2, func() bool { hidden = append(hidden, !known && r.IntN(4) == 0); return hidden[len(hidden)-1] })
		want, returned := really(c, round)
		if returned && !slices.ContainsFunc(got, func(text string) bool { return covers(text, want) }) {
			t.Errorf("%s, round %d: Go gives %q, and the models %q\n\tfor %#v, hiding %v", fn.Code.Site.Position(), round, want, got, args, hidden)
			return
		}
		if known && slices.Equal(got, []string{want}) {
			exact++
		}
	}
	if !c.Inexact && exact < *rounds/20 {
		t.Errorf("%s: the text is known in only %d rounds", fn.Code.Site.Position(), exact)
	}
}

// really runs a case on arguments of its own, since it may change them.
func really(c calls.Case, round int) (text string, returned bool) {
	defer func() { _ = recover() }()
	return c.Run(randomArgs(rand.New(rand.NewPCG(uint64(round), 0)))), true
}

// interpret returns each text that a case may give.
func (b *bench) interpret(fn *value.Func, args calls.Args, exact bool, hide func() bool) (texts []string) {
	b.Library = New()
	m := b.start.Start(b, nil)
	m.Exact = exact
	halt := m.Run(1e6, func() {
		if result := m.Apply(m.Adopt(fn), []value.Value{interpreted(m, reflect.ValueOf(args), hide)}, 1, nil); !m.Dead {
			m.Each(result, func(v value.Value) { texts = append(texts, value.Spell(value.PiecesOf(v))) })
		}
	})
	if halt != nil {
		return []string{halt.Why}
	}
	return texts
}

// covers reports whether the holes of a text can be filled so as to give another.
func covers(text, want string) bool {
	before, after, hasHole := strings.Cut(text, ir.Hole)
	rest, matches := strings.CutPrefix(want, before)
	if !matches || !hasHole {
		return matches && rest == ""
	}
	next, _, more := strings.Cut(after, ir.Hole)
	if !more {
		return strings.HasSuffix(rest, next)
	}
	at := strings.Index(rest, next)
	return at >= 0 && covers(after, rest[at:])
}

type classifier struct{}

func (classifier) Call(callee *ir.Callee, _ bool) (summary.Call, bool) { return Classify(callee) }
func (classifier) Field(string) summary.Traits                         { return 0 }
func (classifier) Variable(string) summary.Traits                      { return 0 }
