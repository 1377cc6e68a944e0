// Command berth is a correct plugin that deploys sites on this machine. Its commands
// register themselves, take typed inputs, and return a plan that one runner carries out.
package main

import (
	"github.com/rtakit/rta/sdk"
	"github.com/rtakit/rta/sdk/plugin"
	_ "github.com/rtakit/rta/testdata/plugins/berth/commands"
	"github.com/rtakit/rta/testdata/plugins/berth/kit"
)

func main() {
	sdk.Serve(plugin.Plugin{
		Name:         kit.Namespace,
		Summary:      "Releases, settings and services of the sites on this machine",
		Version:      "1.4.0",
		Needs:        []plugin.Need{plugin.NeedSSH},
		Capabilities: kit.Capabilities(),
	})
}
