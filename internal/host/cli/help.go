package cli

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/rtakit/rta/internal/host/catalog"
	"github.com/rtakit/rta/internal/host/explain"
	"github.com/rtakit/rta/sdk/plugin"
)

// helpFor words the help of a plugin's commands. cobra's own has no place for
// positionals, and takes a code span in an input's help for the name of its value.
// The declared text needs no escaping: registration refuses what would.
func helpFor(p *catalog.Plugin) func(*cobra.Command, []string) {
	return func(cmd *cobra.Command, _ []string) {
		hideIgnored(cmd)
		out := cmd.OutOrStdout()
		id := strings.Join(strings.Fields(cmd.CommandPath())[1:], ".")
		var below []string
		for _, e := range p.Entries() {
			if e.ID == id {
				capabilityHelp(out, e)
			} else if rest, ok := strings.CutPrefix(e.ID, id+"."); ok {
				below = append(below, strings.ReplaceAll(rest, ".", " ")+"\t"+e.Summary)
			}
		}
		if cmd.ValidArgsFunction == nil {
			fmt.Fprint(out, strings.TrimLeft(cmd.Short+"\n\nUsage:\n  "+cmd.CommandPath()+" <command>\n", "\n"))
		}
		section(out, "Commands", below)
		fmt.Fprint(out, "\nSwitches:\n", cmd.InheritedFlags().FlagUsages())
	}
}

func capabilityHelp(out io.Writer, e catalog.Entry) {
	fmt.Fprintf(out, "%s (%s)\n", e.Summary, explain.Safety(e.Capability))
	if e.Description != "" {
		fmt.Fprintf(out, "\n%s\n", strings.TrimSpace(e.Description))
	}
	fmt.Fprintf(out, "\nUsage:\n  %s [flags]\n", explain.Usage(e.Capability))
	var inputs, examples []string
	for _, f := range e.AllInputs() {
		name := explain.InputName(f)
		if !f.Positional && f.Type != plugin.Bool {
			name += " " + strings.TrimSuffix(string(f.Type), "Slice")
		}
		inputs = append(inputs, name+"\t"+explain.InputHelp(e.Capability, f))
	}
	for _, example := range e.Examples {
		examples = append(examples, "# "+example.Title, explain.Example(e, example))
	}
	section(out, "Inputs", inputs)
	section(out, "Examples", examples)
}

func section(out io.Writer, title string, lines []string) {
	if len(lines) == 0 {
		return
	}
	columns := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	fmt.Fprintf(columns, "\n%s:\n  %s\n", title, strings.Join(lines, "\n  "))
	_ = columns.Flush() // cobra's help has no way to fail
}
