// Command declared has mistakes in declared text, each reached in another way.
package main

import (
	"fmt"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/testdata/plugins/rules/fx"
)

const piece = "then add --force" // expect: spelling "--force"

type note struct{ text string }

func about(id, description string, inputs ...plugin.Field) plugin.Capability {
	return fx.With(fx.Does(id, fx.Nothing, inputs...), func(c *plugin.Capability) { c.Description = description })
}

func main() {
	shared := plugin.Field{Name: "yard", Type: plugin.String, Help: "unless --all is given"} // expect: spelling "--all" spelling@text.one spelling@text.two
	fx.Serve("text",
		about("text.constant", "Try once, "+piece+"."),
		about("text.field", note{"Or pass -y."}.text),                                 // expect: spelling "-y"
		about("text.escapes", "\u00c9t\u00e9:\t\x2d\055dry-run"),                      // expect: spelling "--dry-run"
		about("text.format", fmt.Sprintf("Up to %d, or %s.", 5, "more with --limit")), // expect: spelling "--limit"
		about("text.verb", fmt.Sprintf("%05d%% come, and more with --limit.", 5)),     // expect: spelling "--limit"
		about("text.joined", strings.Join([]string{
			"The first is fine.",
			"The second has --limit.", // expect: spelling "--limit"
		}, " ")),
		about("text.split", "It spans -"+ // expect: spelling
			"-limit."),
		about("text.invisible", "Zero\u200bwidth."),                                                         // expect: registration "\u200b"
		about("text.terminal", "Good for piping elsewhere."),                                                // expect: wording "piping"
		about("text.local", "It trusts `ca-file`.", fx.Setting("ca-file", plugin.Path)),                     // expect: wording
		about("text.bare", "It trusts ca-file.", fx.Setting("ca-file", plugin.Path)),                        // note: wording
		about("text.words", "Afterwards, use text bare to look."),                                           // note: spelling
		about("text.fine", "As `pg_restore --jobs` and `-e` do, for the text bare of a Grafana dashboard."), // silent: spelling wording
		about("text.one", "", shared),
		about("text.two", "", shared),
		fx.With(about("text.patched", "Raise --limit."), func(c *plugin.Capability) { c.Description = "Raise `limit`." }),
	)
}
