// Command undeclared uses credentials that it does not ask for, and asks for one that it does not use.
package main

import (
	"os"
	"os/exec"
	"path/filepath"

	"github.com/rtakit/rta/sdk"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/testdata/plugins/rules/fx"
)

func open(elems ...string) func(plugin.Request) error {
	return func(plugin.Request) error {
		home, _ := os.UserHomeDir()
		_, err := os.ReadFile(filepath.Join(append([]string{home}, elems...)...))
		return err
	}
}

func main() {
	sdk.Serve(plugin.Plugin{
		Name: "need", Summary: "Cases for one analyzer",
		Needs: []plugin.Need{plugin.NeedNPM}, // note: needs/unused
		Capabilities: []plugin.Capability{
			fx.Does("need.ssh", open(".ssh", "id_ed25519")),                     // expect: needs/undeclared@need.ssh
			fx.Does("need.gcloud", open(".config", "gcloud", "credentials.db")), // expect: needs/undeclared@need.gcloud
			fx.Does("need.netrc", func(plugin.Request) error {
				_, err := os.Open(os.Getenv("HOME") + "/.netrc") // expect: needs/undeclared
				return err
			}),
			fx.Does("need.kubectl", func(plugin.Request) error { return exec.Command("kubectl", "get", "pods").Run() }), // note: needs/program@need.kubectl
			fx.Does("need.similar", open(".sshrc")),                // silent: needs@need.similar
			fx.Does("need.beside", open(".docker", "daemon.json")), // silent: needs@need.beside
			fx.Does("need.elsewhere", func(plugin.Request) error { // silent: needs@need.elsewhere
				_, err := os.ReadFile("/srv/site/.aws/config")
				return err
			}),
			fx.Read("need.mentioned", func(plugin.Request) view.View { return fx.Say("~/.aws/config") }), // silent: needs@need.mentioned
		},
	})
}
