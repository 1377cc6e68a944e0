// Command ignore has directives that waive a finding, and some that cannot.
package main

import (
	"os"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/testdata/plugins/rules/fx"
)

func touch() error { return os.WriteFile("/srv/stamp", nil, 0o600) }

func main() {
	fx.Serve("ign",
		fx.Write("ign.beside", func(plugin.Request) error {
			return os.Remove("/srv/lock") //rta:ignore dryrun a stale lock is nobody's data
		}),
		fx.Write("ign.above", func(plugin.Request) error {
			//rta:ignore dryrun a stale lock is nobody's data
			return os.Remove("/srv/lock")
		}),
		fx.Write("ign.stacked", func(plugin.Request) error {
			//rta:ignore process set only when run by hand
			//rta:ignore dryrun a stale lock is nobody's data
			return os.Remove(os.Getenv("LOCK"))
		}),
		fx.Write("ign.path", func(plugin.Request) error {
			return touch() //rta:ignore dryrun the stamp records previews too
		}),
		fx.Write("ign.other-path", func(plugin.Request) error { return touch() }), // expect: dryrun@ign.other-path
		fx.Write("ign.far", func(plugin.Request) error {
			//rta:ignore dryrun two lines above is too far // note: dryrun/stale-ignore

			return os.Remove("/srv/lock") // expect: dryrun@ign.far
		}),
		fx.Write("ign.other-rule", func(plugin.Request) error {
			return os.Remove("/srv/lock") //rta:ignore safety this is another analyzer // expect: dryrun@ign.other-rule
		}),
		fx.Write("ign.no-reason", func(plugin.Request) error {
			return os.Remove("/srv/lock") //rta:ignore dryrun // expect: dryrun/ignore
		}),
		fx.Write("ign.by-rule", func(plugin.Request) error {
			return os.Remove("/srv/lock") //rta:ignore dryrun/mutation a stale lock is nobody's data
		}),
		fx.Write("ign.misspelt", func(plugin.Request) error {
			return os.Remove("/srv/lock") //rta:ignore dry-run no such analyzer // note: coverage/directive // expect: dryrun@ign.misspelt
		}),
		fx.Does("ign.others", func(req plugin.Request) error {
			req.Int("legacy")    //rta:ignore inputs older hosts send it
			os.Getenv("DISPLAY") //rta:ignore process read only when run by hand
			return touch()       //rta:ignore safety the stamp is a cache
		}),
		fx.Read("ign.no-waiver", func(req plugin.Request) view.View {
			return fx.Say(
				"raise --limit now",                      //rta:ignore sentences it has no waiver // expect: sentences // note: coverage/directive
				req.Surface().CapabilityName("ign.gone"), //rta:ignore naming it has no waiver // expect: naming // note: coverage/directive
			)
		}),
	)
}
