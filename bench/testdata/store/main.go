// Command store is what every plugin of the benchmarks shares. Package generate adds the capabilities.
package main

import (
	"github.com/rtakit/rta/sdk"
	"github.com/rtakit/rta/sdk/plugin"
)

var version = "dev"

func Plugin() plugin.Plugin {
	return plugin.Plugin{Name: namespace, Summary: "A client for a storage service", Version: version, Capabilities: capabilities()}
}

func main() { sdk.Serve(Plugin()) }
