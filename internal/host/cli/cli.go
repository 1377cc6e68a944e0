// Package cli is rta's command line.
package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/rtakit/rta/internal/host"
	"github.com/rtakit/rta/internal/host/call"
	"github.com/rtakit/rta/internal/sdk/render"
	"github.com/rtakit/rta/sdk/view"
)

// CodeUsage is the code of a command line that cannot be acted on. It exits 2.
const CodeUsage = "core.usage"

// App is what a build of rta is made of.
type App struct {
	host.Parts
	// Commands adds commands at the top level.
	Commands []func(*Env) *cobra.Command
	// Suggest returns the values of a built-in's input for completion, given the positionals before it.
	Suggest func(h *host.Host, id, input string, before []string) []Suggestion
	// Interactive is what a bare "rta" opens at a terminal. Under "plugin dev" it
	// is given the name of the plugin being written.
	Interactive func(ctx context.Context, e *Env, plugin string) error
}

// Main runs the process's command line and exits.
func Main(app App) {
	ctx := untilSignal()
	env := &Env{app: app, format: render.Pretty}
	failure := view.AsError(env.run(ctx, os.Args[1:]))
	if failure != nil {
		_ = env.write(os.Stderr, failure) // nowhere is left to report to
	}
	if by, ok := context.Cause(ctx).(interruption); ok { //nolint:errorlint // untilSignal wraps nothing
		os.Exit(128 + int(by))
	}
	os.Exit(exitStatus(failure))
}

func (e *Env) run(ctx context.Context, args []string) (err error) {
	if e.Host, err = host.Open(e.app.Parts); err != nil {
		return coded(err)
	}
	defer e.Host.Close()
	return e.execute(ctx, args)
}

func exitStatus(failure *view.Error) int {
	switch {
	case failure == nil:
		return 0
	case failure.Code == CodeUsage:
		return 2
	case failure.Code == call.CodeConfirm:
		return 3
	}
	return 1
}

type interruption syscall.Signal

func (i interruption) Error() string { return syscall.Signal(i).String() }

// untilSignal returns a context that the first SIGINT or SIGTERM ends. A second ends the process.
func untilSignal() context.Context {
	ctx, cancel := context.WithCancelCause(context.Background())
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGINT, syscall.SIGTERM)
	go func() {
		cancel(interruption((<-signals).(syscall.Signal)))
		signal.Stop(signals)
	}()
	return ctx
}
