// Command chain is the near end of a chain of three packages.
package main

import (
	"example.com/oddities/chain/middle"
	"github.com/this-is-tobi/rta/pkg/plugin"
	"github.com/this-is-tobi/rta/pkg/sdk"
)

func main() {
	sdk.Serve(plugin.Plugin{Name: "chain", Summary: "Three packages", Capabilities: []plugin.Capability{
		middle.Remove("chain.careful", true),
		middle.Remove("chain.careless", false), // expect: spelling dryrun@chain.careless
	}})
}
