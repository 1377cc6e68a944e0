// Command declared asks for the credentials that it uses.
package main

import (
	"os"
	"os/exec"
	"path/filepath"

	"github.com/rtakit/rta/sdk"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/testdata/plugins/rules/fx"
)

func main() {
	sdk.Serve(plugin.Plugin{
		Name: "need", Summary: "Cases for one analyzer",
		Needs: []plugin.Need{plugin.NeedAWS, plugin.NeedKubeconfig}, // silent: needs
		Capabilities: []plugin.Capability{
			fx.Does("need.aws", func(plugin.Request) error { // silent: needs@need.aws
				home, _ := os.UserHomeDir()
				_, err := os.ReadFile(filepath.Join(home, ".aws", "config"))
				return err
			}),
			fx.Does("need.helm", func(plugin.Request) error { return exec.Command("helm", "list").Run() }), // silent: needs@need.helm
		},
	})
}
