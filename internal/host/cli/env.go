package cli

import (
	"errors"
	"io"
	"os"

	"github.com/spf13/pflag"
	"golang.org/x/term"

	"github.com/rtakit/rta/internal/host"
	"github.com/rtakit/rta/internal/sdk/render"
	"github.com/rtakit/rta/sdk/view"
)

// Env is what a command works with. The switches are set by the time it runs.
type Env struct {
	Host        *host.Host
	Profile     string
	DryRun, Yes bool

	app     App
	format  render.Format
	noColor bool
}

// Print writes a view to standard output, in the chosen format.
func (e *Env) Print(v view.View) error { return e.write(os.Stdout, v) }

// Color reports whether standard output may be coloured.
func (e *Env) Color() bool { return e.colors(os.Stdout) }

func (e *Env) write(to *os.File, v view.View) error {
	return render.Write(to, v, render.Options{Format: e.format, Color: e.colors(to)})
}

func (e *Env) colors(f *os.File) bool {
	return !e.noColor && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && isTerminal(f)
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// switches returns the flags that every command takes. They start from their
// present values, which carries them into the command that "plugin dev" runs.
func (e *Env) switches() *pflag.FlagSet {
	flags := pflag.NewFlagSet("rta", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.VarP((*formatValue)(&e.format), "output", "o", "pretty, json, yaml or csv")
	flags.BoolVarP(&e.Yes, "yes", "y", e.Yes, "confirm a destructive call in advance")
	flags.BoolVar(&e.DryRun, "dry-run", e.DryRun, "say what would be done, and change nothing")
	flags.BoolVar(&e.noColor, "no-color", e.noColor, "write no colour")
	flags.Var((*profileValue)(&e.Profile), "profile", "fill inputs from the profile of this `name` in the config")
	return flags
}

// skim sets the switches from a command line that may not parse, and returns its other words.
func (e *Env) skim(args []string) []string {
	flags := e.switches()
	flags.BoolP("help", "h", false, "")
	flags.ParseErrorsAllowlist.UnknownFlags = true
	_ = flags.Parse(args) // cobra reports what is wrong with it
	return flags.Args()
}

type formatValue render.Format

func (f *formatValue) String() string { return string(*f) }
func (*formatValue) Type() string     { return "format" }

func (f *formatValue) Set(name string) error {
	format, err := render.ParseFormat(name)
	if err == nil {
		*f = formatValue(format)
	}
	return err
}

var errEmptyProfile = errors.New("the name is empty")

// profileValue refuses a script's unset variable, which would send the call wherever the plain config points.
type profileValue string

func (p *profileValue) String() string { return string(*p) }
func (*profileValue) Type() string     { return "name" }

func (p *profileValue) Set(name string) error {
	if name == "" {
		return errEmptyProfile
	}
	*p = profileValue(name)
	return nil
}

// coded gives the host's code to an error that has none.
func coded(err error) error {
	if err == nil || errors.As(err, new(*view.Error)) {
		return err
	}
	return view.Errorf("core.error", "%w", err)
}
