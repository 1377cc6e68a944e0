// Package tui is rta's full-screen surface: a catalogue, forms and results over
// the pipeline that the command line and agents use.
package tui

import (
	"context"
	"os/signal"
	"syscall"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/rtakit/rta/internal/host/cli"
)

// Run takes over the terminal until the person quits or ctx ends. The catalogue
// opens on the named plugin, if there is one.
func Run(ctx context.Context, env *cli.Env, plugin string) error {
	if err := env.Host.CheckProfile(env.Profile); err != nil {
		return err
	}
	// Left to their defaults, these signals would end rta with the terminal still raw.
	running, stop := signal.NotifyContext(ctx, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	program := tea.NewProgram(newApp(running, env, plugin),
		tea.WithContext(running), tea.WithoutSignalHandler(), tea.WithColorProfile(colors(env)))
	_, err := program.Run()
	switch {
	case ctx.Err() != nil:
		return nil // the exit status names the signal
	case running.Err() != nil:
		return context.Cause(running)
	}
	return err
}

// colors keeps to the terminal's own sixteen, which suit its background whatever that is.
func colors(env *cli.Env) colorprofile.Profile {
	if env.Color() {
		return colorprofile.ANSI
	}
	return colorprofile.ASCII
}
