// Package decl is what every framework recovers from source: a declaration, with the origin of
// each of its values and those that stayed unknown, and what each of its handlers can do.
package decl

import (
	"slices"
	"strings"
	"sync"

	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/upstream"
	"github.com/rtakit/rta/sdk/plugin"
)

// Framework is the kind of program that a declaration is of.
type Framework int

// The frameworks.
const (
	RTA Framework = iota
	// MCP is a server on one of the MCP SDKs. Each tool is a capability, whose ID is the tool's name.
	MCP
)

// Say returns whichever of two texts is in the framework's words.
func (f Framework) Say(ofPlugin, ofServer string) string {
	if f == MCP {
		return ofServer
	}
	return ofPlugin
}

// UpToTheCaller is why a library's parameters and settings are unknown.
const UpToTheCaller = "it is up to the caller"

// NotRegistered is why nothing is known of a tool but the place that builds it.
const NotRegistered = "it was not seen to be given a handler"

// Declaration is a plugin or a server, with the origin of each of its values.
type Declaration struct {
	Framework Framework
	// Plugin holds the zero value, or text with a placeholder, wherever it is Unresolved.
	Plugin     plugin.Plugin
	Unresolved []Unresolved
	// Extra holds the fields that only upstream's SDK has.
	Extra upstream.Fields
	// Root is the call of Serve, or a library's constructor.
	Root     value.Origin
	Served   bool
	Upstream bool
	// Conditional holds a declaration for each capability that the plugin has only on some paths.
	Conditional []*Declaration
	// Printed lists the writes to stdout on the way to Serve.
	Printed []value.Origin
	// Discarded lists the assignments that lost a capability the inputs that its literal gave it.
	Discarded []Discard

	// Stdio says that a server can speak over stdin and stdout.
	Stdio bool
	// Hinted holds the indexes of the tools whose readOnlyHint the author set, either way.
	Hinted map[int]bool

	// World is the program's state once the plugin is declared.
	World *value.World
	// Handlers holds each capability's Run.
	Handlers []value.Value
	// Suggests holds each input's Suggest, under the path of that field.
	Suggests map[plugin.ValuePath]value.Value

	// Start is World, frozen once all is declared, and Suggesters the functions that suggest values for each capability's inputs.
	Start      *interp.Checkpoint
	Suggesters map[int][]value.Value

	sources map[plugin.ValuePath]Source
	// unknownIn lists the unknown paths within each capability, and under "" the others.
	unknownIn map[plugin.ValuePath][]plugin.ValuePath
	// acrossCapabilities remembers whether a path that spans capabilities is known.
	acrossCapabilities sync.Map
}

// Unresolved is a value that could not be worked out.
type Unresolved struct {
	Path plugin.ValuePath
	// Capability is the index of the one it is in, or -1.
	Capability int
	// Origin is what stopped the interpreter.
	value.Origin
	Why string
	// OrderOnly says that it is a list whose elements are known, but not their order.
	OrderOnly bool
}

// Discard is an assignment after which a capability has none of the inputs that its literal set.
type Discard struct {
	value.Origin
	Capability string
}

// Source is where a declared value was written.
type Source struct {
	value.Origin
	// Pieces are those of a text.
	Pieces []value.Piece
}

// Capability returns the path of the capability at an index.
func Capability(i int) plugin.ValuePath { return Capabilities.Index(i) }

// Capabilities is the path of the list of them.
const Capabilities plugin.ValuePath = "Capabilities"

// Sources returns the source of the value at a path, then those of the values around it, and last the root.
// A value that was never set has none.
func (d *Declaration) Sources(path plugin.ValuePath) []Source {
	var sources []Source
	for {
		if source, ok := d.sources[path]; ok {
			sources = append(sources, source)
		}
		if path == "" {
			return append(sources, Source{Origin: d.Root})
		}
		path = path[:max(0, strings.LastIndexAny(string(path), ".["))]
	}
}

// Known reports whether the values at all the paths are known in full.
func (d *Declaration) Known(paths ...plugin.ValuePath) bool {
	for _, path := range paths {
		owner := capabilityOf(path)
		if slices.ContainsFunc(d.unknownIn[""], path.Overlaps) || slices.ContainsFunc(d.unknownIn[owner], path.Overlaps) {
			return false
		}
		if owner == "" && !d.knownInAll(path) {
			return false
		}
	}
	return true
}

func (d *Declaration) knownInAll(path plugin.ValuePath) bool {
	known, asked := d.acrossCapabilities.Load(path)
	if !asked {
		known = !slices.ContainsFunc(d.Unresolved, func(u Unresolved) bool { return !u.OrderOnly && u.Path.Overlaps(path) })
		d.acrossCapabilities.Store(path, known)
	}
	return known.(bool)
}

// capabilityOf returns the path of the one capability that path lies in, or "".
func capabilityOf(path plugin.ValuePath) plugin.ValuePath {
	if !strings.HasPrefix(string(path), string(Capabilities)+"[") || strings.HasPrefix(string(path), string(Capabilities.Every())) {
		return ""
	}
	return path[:strings.IndexByte(string(path), ']')+1]
}

// Resolved counts the capabilities that have no unknown part.
func (d *Declaration) Resolved() int {
	count := 0
	for i := range d.Plugin.Capabilities {
		// A tool's prose often has a part that is set at run time.
		if d.Known(Capability(i)) || d.Framework == MCP && d.Known(Capability(i).Field("Run")) && !slices.ContainsFunc(d.unknownIn[Capability(i)], isNoProse) {
			count++
		}
	}
	return count
}

func isNoProse(path plugin.ValuePath) bool {
	return !slices.Contains([]string{"Summary", "Description", "Help"}, string(path[strings.LastIndexByte(string(path), '.')+1:]))
}

// Complete reports whether nothing is left for a caller to add: it is served, or could be as it is.
func (d *Declaration) Complete() bool {
	return d.Served || d.Known("Name") && !slices.ContainsFunc(plugin.Validate(d.Plugin), func(p plugin.Problem) bool {
		return p.Missing && p.Severity == plugin.SeverityError && d.Known(p.Path) && d.Known(p.Basis...)
	})
}

// Holds reports whether a problem with the evaluated plugin is certain to be one with the real plugin.
func (d *Declaration) Holds(p plugin.Problem) bool {
	if p.Missing && !d.Served {
		return false
	}
	return (p.End > 0 || d.Known(p.Path)) && d.Known(p.Basis...)
}
