package cli

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/rtakit/rta/internal/host/catalog"
	"github.com/rtakit/rta/internal/sdk/input"
	"github.com/rtakit/rta/sdk/plugin"
)

// pluginTree returns a command for each word of each of the plugin's capabilities.
func (e *Env) pluginTree(p *catalog.Plugin) *cobra.Command {
	top := namespace(p.Name, p.Summary)
	top.SetHelpFunc(helpFor(p))
	for _, entry := range p.Entries() {
		cmd := top
		for _, word := range entry.Words()[1:] {
			cmd = child(cmd, word)
		}
		e.bind(cmd, entry)
	}
	return top
}

func child(parent *cobra.Command, name string) *cobra.Command {
	for _, cmd := range parent.Commands() {
		if cmd.Use == name {
			return cmd
		}
	}
	cmd := &cobra.Command{Use: name}
	parent.AddCommand(cmd)
	return cmd
}

func (e *Env) bind(cmd *cobra.Command, entry catalog.Entry) {
	given := map[string]any{}
	for _, f := range entry.AllInputs() {
		if !f.Positional {
			addFlag(cmd, f, given)
			_ = cmd.RegisterFlagCompletionFunc(f.Name, e.completeValue(entry, f)) // fails only for an unknown flag
		}
	}
	if slices.ContainsFunc(entry.Positionals(), func(f plugin.Field) bool { return f.Type.Sensitive() }) {
		cmd.SetFlagErrorFunc(discreetFlagError)
	}
	Takes(cmd, DryRun, Yes) // the handler gets both
	if entry.TakesProfile() {
		Takes(cmd, Profile)
	}
	cmd.Short, cmd.ValidArgsFunction = entry.Summary, e.completePositional(entry)
	cmd.Args = func(_ *cobra.Command, args []string) error { return takePositionals(entry.Capability, args, given) }
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return e.call(cmd, entry, given) }
}

// discreetFlagError stands in for the parser's error, which repeats the word.
func discreetFlagError(*cobra.Command, error) error {
	return errors.New("a flag is unknown or has a bad value, and is not shown in case it is the secret: a value that starts with a dash goes after --")
}

func addFlag(cmd *cobra.Command, f plugin.Field, given map[string]any) {
	flag := cmd.Flags().VarPF(inputValue{f, given}, f.Name, f.Short, f.Help)
	if f.Type == plugin.Bool {
		flag.NoOptDefVal = "true"
	}
}

// inputValue keeps what was typed as text. Reading and checking it is the pipeline's job.
type inputValue struct {
	plugin.Field
	given map[string]any
}

func (v inputValue) String() string { return "" }

// Type ends in "Slice" for a list, which tells cobra's completion that the flag may repeat.
func (v inputValue) Type() string { return string(v.Field.Type) }

func (v inputValue) Set(text string) error {
	if v.Name == string(Profile) && text == "" { // as for the switch that it stands in for
		return errEmptyProfile
	}
	v.add(text)
	return nil
}

func (v inputValue) add(text string) {
	if list, _ := v.given[v.Name].([]input.Text); v.Field.Type.Repeatable() {
		v.given[v.Name] = append(list, input.Text(text))
	} else {
		v.given[v.Name] = input.Text(text)
	}
}

func takePositionals(c plugin.Capability, args []string, given map[string]any) error {
	for i, arg := range args {
		f, ok := positionalAt(c, i)
		if !ok { // the extra word is not repeated, since it may be part of a secret
			return fmt.Errorf("too many arguments: %s takes %d and got %d", plugin.SurfaceCLI.CapabilityName(c.ID), i, len(args))
		}
		inputValue{f, given}.add(arg)
	}
	return nil
}

func positionalAt(c plugin.Capability, i int) (plugin.Field, bool) {
	fields := c.Positionals()
	if last := len(fields) - 1; i <= last || last >= 0 && fields[last].Type.Repeatable() {
		return fields[min(i, last)], true
	}
	return plugin.Field{}, false
}
