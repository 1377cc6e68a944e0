// Command prose has text that reaches a declaration, or a reader, by a long way.
package main

import (
	"bytes"
	"fmt"
	"os/exec"
	"slices"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/testdata/plugins/rules/fx"
	"github.com/rtakit/rta/testdata/plugins/rules/prose/texts"
)

type help string

func (h help) plain() string { return strings.Join(strings.Fields(string(h)), " ") }

func about(id, description string, inputs ...plugin.Field) plugin.Capability {
	return fx.With(fx.Does(id, fx.Nothing, inputs...), func(c *plugin.Capability) { c.Description = description })
}

func sentence(s string) string { return strings.ToUpper(s[:1]) + s[1:] + "." }

func code(s string) string { return "`" + s + "`" }

func dedent(text string) string {
	var b bytes.Buffer
	for line := range strings.Lines(text) {
		b.WriteString(strings.TrimLeft(line, "\t"))
	}
	return strings.TrimSpace(b.String())
}

const tick = "`"

func main() {
	fx.Serve("prose",
		about("prose.imported", texts.Paging),     // expect: spelling
		about("prose.mapped", texts.Notes["bad"]), // expect: spelling
		about("prose.unused", texts.Notes["good"]),
		about("prose.fields", help(`Wrapped
			over lines, with
			--limit in the last.`).plain()), // expect: spelling "--limit"
		about("prose.sentence", sentence("then add --force")), // expect: spelling "--force"
		about("prose.dedent", dedent(`
			First line.
			Then --force. `)), // expect: spelling "--force"
		about("prose.replaced", strings.NewReplacer("{n}", "12").Replace("Up to {n}, or --all.")), // expect: spelling "--all"
		about("prose.replaceall", strings.ReplaceAll("Use 'name', or --all.", "'", "`")),          // expect: spelling "--all"
		about("prose.ticks", strings.ReplaceAll("As 'pg_restore --jobs' does.", "'", "`")),
		about("prose.code", "As "+code("pg_restore --jobs")+" does."),
		about("prose.tick", `As `+tick+`pg_restore --jobs`+tick+` does.`),
		about("prose.sprintf", fmt.Sprintf("As `%s` does.", "pg_restore --jobs")),
		about("prose.backquoted", fmt.Sprintf("As %#q does.", "pg_restore --jobs")),
		about("prose.cut", strings.TrimSuffix("Fine. Add --all", " Add --all")),
		about("prose.quoted", fmt.Sprintf("Never %q.", "give --all")), // expect: spelling "--all"
		about("prose.lower", strings.ToLower("GIVE --ALL")),           // expect: spelling
		fx.Read("prose.run", run, fx.In("name", plugin.String)),
	)
}

func tool(args ...string) error { return exec.Command("tool", args...).Run() }

var markers = []string{"unknown flag --a", "unknown option --b"}

func run(req plugin.Request) view.View {
	name := req.String("name")
	tool("log", "--format=%h %s")
	tool("--filter", "label=a b")
	exec.Command("sh", "-c", fmt.Sprintf("tool --name %s", name)).Run() // expect: injection
	exec.Command("ssh", "host", "tool --name "+name).Run()              // expect: injection
	exec.Command("tool", append([]string{"--pretty=a b"}, name)...).Run()
	switch name {
	case "no such --flag":
	}
	if name == "unknown flag --x" || slices.ContainsFunc(markers, func(m string) bool { return strings.Contains(name, m) }) {
		return nil
	}
	return fx.Say(
		fmt.Sprintf("as `%s --jobs` does", name),
		"--- old\n+++ new",
		plugin.AskOperator(fmt.Sprintf("prose run --name %s", name)),
		ask("prose run --name a"),
		"see "+req.Surface().InputName("name")+" or "+req.Surface().CapabilityName("prose.run"),
	)
}

func ask(command string) string { return plugin.AskOperator(command) }
