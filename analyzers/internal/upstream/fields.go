// Package upstream holds what upstream's SDK declares beyond ours, and the rules by which its host refuses a plugin at load.
//
// The rules are pure functions, like those of [plugin.Validate]. They were read from upstream's source, and not run against it.
package upstream

import (
	"time"

	"github.com/rtakit/rta/sdk/plugin"
)

// Fields holds the fields that only upstream has, under the path of the struct that they are part of.
// A struct that sets none of them has no entry.
type Fields struct {
	Plugin       Plugin
	Capabilities map[plugin.ValuePath]Capability
	Inputs       map[plugin.ValuePath]Input
	Actions      map[plugin.ValuePath]Action
}

// Plugin is the rest of upstream's plugin.Plugin.
type Plugin struct {
	// Renamed maps a config key that is no longer read to the one that took its place.
	Renamed map[string]string
}

// Capability is the rest of upstream's plugin.Capability.
type Capability struct {
	MinWidth      int
	Primary, Copy string
	Live, Flash   bool
	Refresh       time.Duration
}

// Input is the rest of upstream's plugin.Field.
type Input struct {
	Piped, Remote, TLSAdjacent, Live    bool
	With, Widens, Group, Endpoint, File string
	// Suggest says only whether there is a function. It cannot be called.
	Suggest func()
}

// Action is the rest of upstream's plugin.Action.
type Action struct {
	Bare bool
	// Seed maps an input of the target to the column that fills it.
	Seed map[string]string
}
