// Package kit is the library that every generated program declares with.
package kit

import (
	"cmp"
	"context"
	"slices"
	"sort"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

const Constant = "con" + "stant"

var (
	Version = "dev"
	Yard    = plugin.Field{Name: "yard", Type: plugin.String, Help: "the " + Version + " yard"}
)

type Breed struct {
	Prefix string
	Size   int
}

// breed starts as a believable wrong answer: every program chooses another first.
var breed = Breed{Prefix: "never"}

func Choose(b Breed)              { breed = b }
func Prefixed(name string) string { return breed.Prefix + "." + name }

var breeds = map[string]bool{"carniolan": true}

func init() { breeds["buckfast"], breeds["italian"] = true, false }

func Breeds() (names []string) {
	for name, kept := range breeds {
		if kept {
			names = append(names, name)
		}
	}
	sort.Strings(names)
	return names
}

func Idle(context.Context, plugin.Request) (view.View, error) { return nil, nil }

func Move(to string) plugin.Handler {
	return func(context.Context, plugin.Request) (view.View, error) { return view.Text{Body: to}, nil }
}

func Cap(name string) plugin.Capability { return plugin.Capability{ID: name, Run: Idle} }

func Family(names ...string) []plugin.Capability {
	return Map(names, func(name string) plugin.Capability { return Wrap(Cap(Prefixed(name)), Field(name, true)) })
}

func Field(help string, local bool) plugin.Field {
	f := Yard
	f.Help, f.Local, f.Max = help, local, breed.Size
	return f
}

func Typed[T int | string](name string, value T) plugin.Field {
	f := plugin.Field{Name: name, Type: plugin.String, Default: value}
	var zero T
	if _, ok := any(zero).(int); ok {
		f.Type, f.Min = plugin.Int, zero
	}
	return f
}

func Wrap(c plugin.Capability, shared ...plugin.Field) plugin.Capability {
	c.Inputs = append(shared, c.Inputs[:min(len(c.Inputs), 3)]...)
	slices.SortStableFunc(c.Inputs, ByRank)
	inner := c.Run
	c.Run = func(ctx context.Context, req plugin.Request) (view.View, error) { return inner(ctx, req) }
	c.NoPreview = true
	return c
}

func ByRank(a, b plugin.Field) int {
	rank := func(f plugin.Field) int {
		switch {
		case f.Required:
			return 0
		case f.Local:
			return 2
		}
		return 1
	}
	return cmp.Compare(rank(a), rank(b))
}

type Builder struct{ c plugin.Capability }

func Build(id string) *Builder                   { return &Builder{Cap(id)} }
func (b *Builder) Summary(text string) *Builder  { b.c.Summary = text; return b }
func (b *Builder) Input(f plugin.Field) *Builder { b.c.Inputs = append(b.c.Inputs, f); return b }
func (b *Builder) Done() plugin.Capability       { return b.c }

type Option func(*plugin.Capability)

func About(text string) Option        { return func(c *plugin.Capability) { c.Agent = text } }
func Inputs(f ...plugin.Field) Option { return func(c *plugin.Capability) { c.Inputs = f } }
func Gated(c *plugin.Capability)      { c.NeedsGrant, c.Scope = true, c.Inputs[0].Name }

func New(id string, options ...Option) plugin.Capability {
	c := Cap(id)
	for _, option := range options {
		option(&c)
	}
	return c
}
