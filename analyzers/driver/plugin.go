package driver

import (
	"go/token"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/finding"
	"github.com/rtakit/rta/analyzers/internal/upstream"
	"github.com/rtakit/rta/sdk/plugin"
)

// Plugin says how much of a declaration could be recovered.
type Plugin struct {
	Name    string
	Package string
	// Position is the call of Serve, or the name of a library's constructor.
	Position token.Position
	Served   bool
	// Upstream says that it is written for upstream's SDK.
	Upstream bool
	// MCP says that it is an MCP server, whose tools are the capabilities.
	MCP bool
	// Resolved counts the capabilities that have no unknown part.
	Capabilities, Resolved int
	Unknown                []plugin.ValuePath
	// Follows lists the packages whose code it may be built from, other than its own.
	Follows []string
	// Handlers has the verdict on each capability's. Catalogue leaves it empty, unless it is asked for effects.
	Handlers []finding.Handler
}

// Count returns the number of handlers with one verdict.
func (p Plugin) Count(verdict finding.Verdict) (n int) {
	for _, h := range p.Handlers {
		if h.Verdict == verdict {
			n++
		}
	}
	return n
}

// Handler returns what is known of one capability's.
func (p Plugin) Handler(id string) (h finding.Handler, ok bool) {
	i := slices.IndexFunc(p.Handlers, func(h finding.Handler) bool { return h.ID == id })
	if i < 0 {
		return h, false
	}
	return p.Handlers[i], true
}

// Declaration is a plugin as recovered from source.
type Declaration struct {
	Plugin
	// Value holds the zero value, or text with a placeholder, at each unknown path. Its handlers cannot be called.
	Value plugin.Plugin
	// Extra holds the fields that only upstream's SDK has.
	Extra upstream.Fields
}

// Label returns the plugin's name or, where that is not known, its package's.
func (p Plugin) Label() string {
	if !p.named() {
		return p.Package
	}
	return p.Name
}

func (p Plugin) named() bool { return p.Name != "" && !strings.Contains(p.Name, plugin.Placeholder) }

func (p Plugin) serves(library Plugin) bool {
	return p.Served && !library.Served && slices.Contains(p.Follows, library.Package) && p.MCP == library.MCP && (p.MCP || library.Name == p.Name || !library.named())
}

// outermost returns the list in source order, less the libraries that another of it serves.
func outermost[T any](list []T, of func(T) Plugin) []T {
	kept := slices.DeleteFunc(slices.Clone(list), func(library T) bool {
		return slices.ContainsFunc(list, func(other T) bool { return of(other).serves(of(library)) })
	})
	slices.SortStableFunc(kept, func(a, b T) int { return comparePositions(of(a).Position, of(b).Position) })
	return kept
}
