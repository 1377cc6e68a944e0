// Command sentences spells out text that every reader can act on, and text that only a terminal can.
package main

import (
	"fmt"
	"os/exec"
	"regexp"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/testdata/plugins/rules/fx"
)

func main() {
	fx.Serve("say", fx.Read("say.list", func(req plugin.Request) view.View {
		name := req.String("name")
		return fx.Say(wrong(name), right(name), readByNobody(name))
	}, fx.In("name", plugin.String), fx.In("limit", plugin.Int), extra))
}

// extra holds another program's arguments, which are values and no advice.
var extra = plugin.Field{
	Name: "extra", Type: plugin.String, Help: "what to add",
	Default: "--clean --no-owner", Options: []string{"--clean --no-owner", "--jobs 2"},
}

const dashes = "--" // expect: sentences

func wrong(name string) []string {
	return []string{
		"raise --limit to see more",  // expect: sentences "--limit"
		"caf\u00e9\tthen \x2d-limit", // expect: sentences "--limit"
		`a raw --limit too`,          // expect: sentences "--limit"
		"add -o json",                // expect: sentences "-o"
		"run rta say list again",     // expect: sentences
		"see `rta net dns`",          // expect: sentences
		"see `say list --limit 5`",   // expect: sentences
		"see `rta grant allow`",      // expect: sentences
		"try --" + name,              // expect: sentences
		"try " + (dashes + "limit"),
		fmt.Sprintf("try --%s", name), // expect: sentences
		"see `rta say " + name + // expect: sentences
			"` for more",
	}
}

func right(name string) []string {
	return []string{
		"--limit",
		"--name=" + name,
		"see `rta doctor` or `rta mcp serve`",
		"as `pg_restore --jobs` does",
		"as `" + name + " --jobs 4` does",
		"as `pg_restore " + name +
			" --jobs` does",
		"SELECT 1 -- a comment",
		"-----BEGIN PRIVATE KEY-----",
		"rta does not run it — a--b and -e are fine",
		plugin.AskOperator("say list --limit 5"),
		plugin.AskOperator("grant allow " + name + " --ttl 1h"),
	}
}

type options struct {
	Limit int `help:"the same as --limit"`
}

func readByNobody(said string) []any {
	return []any{
		options{},
		exec.Command("sh", "-c", "ls --all"),
		strings.Contains(said, "unknown flag --limit"),
		strings.HasPrefix(said, "usage: tool --help"),
		regexp.MustCompile(`unknown flag --limit`),
	}
}
