package roots

import (
	"context"
	"path/filepath"
	"slices"

	"github.com/rtakit/rta/sdk/plugin"
)

// WithoutCredentials returns the roots for a built-in. It is not confined, so they
// keep it from the places that confinement keeps a plugin from.
func (r *Roots) WithoutCredentials(home string) *Roots {
	if r == nil {
		return nil
	}
	closed := slices.Clone(r.closed)
	for _, need := range plugin.KnownNeeds() {
		closed = append(closed, filepath.Join(home, need.Location()))
	}
	return &Roots{open: r.open, closed: closed}
}

type contextKey struct{}

// NewContext holds a call's handler to the roots, if there are any.
func NewContext(ctx context.Context, r *Roots) context.Context {
	if r == nil {
		return ctx
	}
	return context.WithValue(ctx, contextKey{}, r)
}

// Fence says which places are open to one call. It is for a built-in that goes on
// from the path that the gate checked. The zero Fence, a person's, leaves all open.
type Fence struct {
	// Held says that the call is held to roots.
	Held         bool
	open, closed []string
}

// FenceOf returns the fence of the call that has that context.
func FenceOf(ctx context.Context) Fence {
	if r, ok := ctx.Value(contextKey{}).(*Roots); ok {
		return r.fence()
	}
	return Fence{}
}

// fence looks afresh each time, because rta's directories come into being while a server runs.
func (r *Roots) fence() Fence {
	f := Fence{Held: true, open: r.open}
	for _, closed := range r.closed {
		f.closed = append(f.closed, canonical(closed))
	}
	return f
}

// Opens reports whether a path that has no link in it is open.
func (f Fence) Opens(path string) bool {
	if !f.Held {
		return true
	}
	folded := fold(path)
	return slices.ContainsFunc(f.open, func(dir string) bool { return within(path, dir) }) &&
		!slices.ContainsFunc(f.closed, func(dir string) bool { return within(folded, dir) })
}

// Leads reports whether a path leads to an open place, links followed.
func (f Fence) Leads(path string) bool {
	resolved, err := Resolve(path)
	return !f.Held || err == nil && f.Opens(resolved)
}
