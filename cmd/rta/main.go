// Rta runs the capabilities of plugins, for people and for agents.
package main

import (
	"github.com/spf13/cobra"

	"github.com/rtakit/rta/internal/host"
	"github.com/rtakit/rta/internal/host/builtin/agent"
	"github.com/rtakit/rta/internal/host/builtin/audit"
	"github.com/rtakit/rta/internal/host/builtin/fs"
	"github.com/rtakit/rta/internal/host/builtin/git"
	"github.com/rtakit/rta/internal/host/builtin/grant"
	"github.com/rtakit/rta/internal/host/builtin/keys"
	"github.com/rtakit/rta/internal/host/builtin/kv"
	"github.com/rtakit/rta/internal/host/builtin/lock"
	"github.com/rtakit/rta/internal/host/builtin/net"
	"github.com/rtakit/rta/internal/host/builtin/sys"
	"github.com/rtakit/rta/internal/host/cli"
	"github.com/rtakit/rta/internal/host/complete"
	"github.com/rtakit/rta/internal/host/mcp"
	"github.com/rtakit/rta/internal/host/tui"
	"github.com/rtakit/rta/sdk/plugin"
)

func main() {
	cli.Main(cli.App{
		Parts: host.Parts{
			Builtins: map[string]func(*host.Host) plugin.Plugin{
				"agent": func(h *host.Host) plugin.Plugin { return agent.Plugin(h.Dirs) },
				"audit": func(h *host.Host) plugin.Plugin { return audit.Plugin(h.Dirs) },
				"fs":    func(*host.Host) plugin.Plugin { return fs.Plugin() },
				"git":   func(*host.Host) plugin.Plugin { return git.Plugin() },
				"grant": func(h *host.Host) plugin.Plugin { return grant.Plugin(h.Dirs, h) },
				"keys":  func(h *host.Host) plugin.Plugin { return keys.Plugin(h.Dirs) },
				"kv":    func(h *host.Host) plugin.Plugin { return kv.Plugin(h.Dirs) },
				"lock":  func(h *host.Host) plugin.Plugin { return lock.Plugin(h.Dirs) },
				"net":   func(*host.Host) plugin.Plugin { return net.Plugin() },
				"sys":   func(*host.Host) plugin.Plugin { return sys.Plugin() },
			},
			Secret: kv.Secret,
		},
		Commands:    []func(*cli.Env) *cobra.Command{mcp.Command},
		Suggest:     complete.Suggest,
		Interactive: tui.Run,
	})
}
