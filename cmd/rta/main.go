// Rta runs the capabilities of plugins, for people and for agents.
package main

import (
	"github.com/rtakit/rta/host"
	"github.com/rtakit/rta/host/builtin/net"
	"github.com/rtakit/rta/host/builtin/sys"
	"github.com/rtakit/rta/host/cli"
	"github.com/rtakit/rta/sdk/plugin"
)

func main() {
	cli.Main(cli.App{
		Parts: host.Parts{
			Builtins: map[string]func(*host.Host) plugin.Plugin{
				"net": func(*host.Host) plugin.Plugin { return net.Plugin() },
				"sys": func(*host.Host) plugin.Plugin { return sys.Plugin() },
			},
		},
	})
}
