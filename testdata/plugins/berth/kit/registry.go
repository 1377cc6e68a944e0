// Package kit turns commands into capabilities.
package kit

import (
	"context"
	"fmt"
	"sort"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// Namespace is the plugin's name.
const Namespace = "berth"

// Query answers a question.
type Query interface {
	Answer(context.Context, plugin.Request) (view.View, error)
}

// Change works out what to do, and does none of it.
type Change interface {
	Plan(context.Context, plugin.Request) (Plan, error)
}

// QueryFunc is a Query that needs no state.
type QueryFunc func(context.Context, plugin.Request) (view.View, error)

// Answer calls f.
func (f QueryFunc) Answer(ctx context.Context, req plugin.Request) (view.View, error) {
	return f(ctx, req)
}

// ChangeFunc is a Change that needs no state.
type ChangeFunc func(context.Context, plugin.Request) (Plan, error)

// Plan calls f.
func (f ChangeFunc) Plan(ctx context.Context, req plugin.Request) (Plan, error) { return f(ctx, req) }

// Option adjusts a capability.
type Option func(*plugin.Capability)

var registry = map[string]plugin.Capability{}

// ID returns the ID of a command such as "release list".
func ID(command string) string { return Namespace + "." + strings.ReplaceAll(command, " ", ".") }

// Register adds a command: a Query as a Read, a Change as a Write.
func Register(command, summary string, impl any, options ...Option) {
	c := plugin.Capability{ID: ID(command), Summary: summary, HostSpecific: true}
	switch impl := impl.(type) {
	case Query:
		c.Safety, c.Idempotent, c.Run = plugin.Read, true, impl.Answer
	case Change:
		c.Safety, c.Run = plugin.Write, runner{impl}.run
	default:
		panic(fmt.Sprintf("%s is a %T, neither a query nor a change", command, impl))
	}
	for _, option := range options {
		option(&c)
	}
	if _, taken := registry[c.ID]; taken {
		panic(c.ID + " is registered twice")
	}
	registry[c.ID] = c
}

// Capabilities returns what was registered, in the order of the IDs.
func Capabilities() []plugin.Capability {
	ids := make([]string, 0, len(registry))
	for id := range registry {
		ids = append(ids, id)
	}
	sort.Strings(ids)
	all := make([]plugin.Capability, len(ids))
	for i, id := range ids {
		all[i] = registry[id]
	}
	return all
}
