package vetcmd

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"
)

const usage = `rtavet checks rta plugins without running them.

Usage:
  rtavet [flags] [packages]         check the packages, by default ./...
  rtavet baseline [packages]        accept their findings, so that later checks fail only on new ones
  rtavet catalogue [packages]       print what they declare, as JSON or as a reference page
  rtavet diff <git ref> [packages]  say what changed for agents and callers since the ref
  rtavet rules                      list the rules
  rtavet explain <rule>             say why a rule exists, with examples
  go vet -vettool=$(which rtavet) [-notes] [packages]

Flags:
  -format f  text, json, sarif or github; for diff, text, json or markdown; for catalogue, json or markdown
  -fix       apply the fixes that are certain, then report what is left
  -diff      print those fixes as a patch and change nothing
  -strict    fail on notes too; for diff, on what could not be compared
  -tags t    build tags, separated by commas
  -all       pass over .rtavet.yml and the baseline
  -effects   for catalogue, add what each handler can do
  -version   print the version

The exit code is 0 for no error, 1 for errors, and 2 when there is no verdict.
`

type options struct {
	format, tags                             string
	fix, diff, strict, all, effects, version bool
}

// subcommand is one thing the command does. Its run reports whether what it looked at fails.
type subcommand struct {
	run     func(c *command, ctx context.Context, args []string) (failed bool, err error)
	flags   []string
	formats []string // the first is the default
}

var checkCommand = subcommand{(*command).check, []string{"tags", "fix", "diff", "strict", "all"}, []string{"text", "json", "sarif", "github"}}

var subcommands = map[string]subcommand{
	"baseline":  {(*command).baseline, []string{"tags"}, []string{"text", "json"}},
	"catalogue": {(*command).catalogue, []string{"tags", "effects"}, []string{"json", "markdown"}},
	"diff":      {(*command).compare, []string{"tags", "strict"}, []string{"text", "json", "markdown"}},
	"rules":     {(*command).rules, nil, []string{"text"}},
	"explain":   {(*command).explain, nil, []string{"text"}},
}

func (o *options) parse(args []string) (subcommand, []string, error) {
	flags := o.flagSet()
	args, err := parseAnywhere(flags, args)
	if err != nil {
		return subcommand{}, nil, err
	}
	name, sub := "rtavet", checkCommand
	if len(args) > 0 {
		if args[0] == "help" {
			return subcommand{}, nil, flag.ErrHelp
		}
		if named, ok := subcommands[args[0]]; ok {
			name, sub, args = name+" "+args[0], named, args[1:]
		}
	}
	o.format = cmp.Or(o.format, sub.formats[0])
	return sub, args, o.suit(name, sub, flags)
}

func (o *options) flagSet() *flag.FlagSet {
	flags := flag.NewFlagSet("rtavet", flag.ContinueOnError)
	flags.SetOutput(io.Discard) // usage describes them
	flags.StringVar(&o.format, "format", "", "")
	flags.StringVar(&o.tags, "tags", "", "")
	flags.BoolVar(&o.fix, "fix", false, "")
	flags.BoolVar(&o.diff, "diff", false, "")
	flags.BoolVar(&o.strict, "strict", false, "")
	flags.BoolVar(&o.all, "all", false, "")
	flags.BoolVar(&o.effects, "effects", false, "")
	flags.BoolVar(&o.version, "version", false, "")
	return flags
}

// parseAnywhere lets flags follow the other arguments, which it returns.
func parseAnywhere(flags *flag.FlagSet, args []string) (rest []string, err error) {
	for {
		if err := flags.Parse(args); err != nil || flags.NArg() == 0 {
			return rest, err
		}
		rest, args = append(rest, flags.Arg(0)), flags.Args()[1:]
	}
}

// suit refuses a flag that would be ignored.
func (o *options) suit(name string, sub subcommand, flags *flag.FlagSet) (err error) {
	flags.Visit(func(f *flag.Flag) {
		if f.Name != "format" && f.Name != "version" && !slices.Contains(sub.flags, f.Name) {
			err = fmt.Errorf("%s takes no -%s", name, f.Name)
		}
	})
	switch {
	case !slices.Contains(sub.formats, o.format):
		return fmt.Errorf("%s has no format %q, only %s", name, o.format, strings.Join(sub.formats, ", "))
	case o.diff && o.format != "text":
		return errors.New("-diff prints a patch, so it takes no -format")
	}
	return err
}
