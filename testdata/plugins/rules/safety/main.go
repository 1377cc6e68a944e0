// Command safety has handlers whose class does or does not fit what they do.
package main

import (
	"crypto/ed25519"
	"database/sql"
	"encoding/hex"
	"os"
	"slices"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/testdata/plugins/rules/fx"
)

func main() { fx.Serve("safe", slices.Concat(effects(), secrets(), masks(), claims())...) }

func effects() []plugin.Capability {
	return []plugin.Capability{
		fx.Does("safe.writes", func(plugin.Request) error {
			return os.WriteFile("/srv/seen", nil, 0o600) // expect: safety safety/read-mutates@safe.writes
		}),
		fx.Does("safe.checks", func(req plugin.Request) error { // expect: safety/read-mutates@safe.checks
			if req.DryRun {
				return nil
			}
			return os.Remove("/srv/seen")
		}),
		fx.Does("safe.executes", func(req plugin.Request) error { // note: safety/read-may-mutate@safe.executes
			db, _ := sql.Open("driver", "")
			_, err := db.Exec(req.String("setup")) // expect: injection
			return err
		}, fx.In("setup", plugin.Text)),
		fx.Does("safe.queries", func(req plugin.Request) error { // silent: safety@safe.queries
			db, _ := sql.Open("driver", "")
			return db.QueryRow("SELECT name FROM hives WHERE yard = $1", req.String("query")).Err()
		}, fx.In("query", plugin.Text)),
		fx.Read("safe.environment", func(plugin.Request) view.View { return fx.Say(os.Environ()) }), // expect: safety/read-discloses@safe.environment
		fx.Read("safe.counts", func(plugin.Request) view.View { return fx.Say(len(os.Environ())) }),
		fx.Read("safe.signs", func(plugin.Request) view.View { // expect: safety/read-discloses@safe.signs
			key, _ := os.ReadFile("/srv/key")
			return fx.Say(hex.EncodeToString(ed25519.Sign(key, []byte("text"))))
		}),
		fx.Read("safe.verifies", func(plugin.Request) view.View {
			key, _ := os.ReadFile("/srv/key")
			return fx.Say(ed25519.Verify(key[32:], nil, ed25519.Sign(key, nil)))
		}),
	}
}
