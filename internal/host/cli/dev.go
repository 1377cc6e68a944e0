package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/internal/host/dev"
	"github.com/rtakit/rta/internal/sdk/render"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func (e *Env) devCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "dev [dir] [-- command]",
		Short:   "Build, check and load a plugin's source, and report on it or run a command",
		Example: "  rta plugin dev\n  rta plugin dev -- weather greet world",
	}
	tui := cmd.Flags().Bool("tui", false, "open the TUI with the plugin loaded")
	log := cmd.Flags().Bool("log", false, "show the plugin's standard error, with secrets masked")
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		switch dirs, command := splitAtDash(cmd, args); {
		case len(dirs) > 1:
			return errors.New("give one directory, and put -- before a command")
		case len(dirs) == 1 && !isDir(dirs[0]):
			return errors.New(dirs[0] + " is not a directory")
		case *tui && (len(command) > 0 || !e.canInteract()):
			return errors.New("--tui takes a terminal, and no command")
		case *tui && *log && isTerminal(os.Stderr):
			return errors.New("--log would write over the TUI: send standard error to a file, with 2>file")
		case *tui:
			Takes(cmd, Profile, DryRun)
		case len(command) > 0: // that command judges them
			Takes(cmd, Profile, DryRun, Yes)
		}
		return nil
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error { return e.develop(cmd, args, *tui, *log) }
	return cmd
}

func isDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func splitAtDash(cmd *cobra.Command, args []string) (before, after []string) {
	if dash := cmd.ArgsLenAtDash(); dash >= 0 {
		return args[:dash], args[dash:]
	}
	return args, nil
}

func (e *Env) develop(cmd *cobra.Command, args []string, tui, log bool) error {
	dirs, command := splitAtDash(cmd, args)
	session := dev.New(e.Host, filepath.Clean(filepath.Join(dirs...)))
	defer session.Close()
	if log {
		session.Log = logLine
	}
	err := session.Load(cmd.Context())
	if session.Checked == nil {
		return err
	}
	mistakes := session.Checked.Count(plugin.SeverityError)
	if len(command) == 0 && !tui {
		return cmp.Or(e.report(session), err, mistakesError(mistakes))
	}
	// Standard output is the command's.
	if mistakes > 0 {
		err = cmp.Or(err, e.writeFindings(os.Stderr, session))
	}
	switch {
	case err != nil:
		return err
	case tui:
		return e.app.Interactive(cmd.Context(), e, session.Plugin.Name)
	}
	return e.execute(cmd.Context(), command)
}

func logLine(line string) {
	if line = "log: " + render.Inert(line); redraws() {
		line = clearLine + line // of a progress bar
	}
	fmt.Fprintln(os.Stderr, line)
}

func (e *Env) report(session *dev.Session) error {
	page := session.Report()
	if e.format != render.Pretty {
		return e.Print(view.Sections{Items: append(page.Items, session.Findings())})
	}
	if len(page.Items) > 0 {
		if err := e.Print(page); err != nil {
			return err
		}
		fmt.Println()
	}
	return e.writeFindings(os.Stdout, session)
}

func (e *Env) writeFindings(to *os.File, session *dev.Session) error {
	if e.format != render.Pretty {
		return e.write(to, session.Findings().View)
	}
	here, _ := os.Getwd() // without it, file names stay absolute
	return session.Checked.WriteText(to, driver.TextOptions{Dir: here, Terminal: true, Color: e.colors(to)})
}

func mistakesError(count int) error {
	if count == 0 {
		return nil
	}
	return view.Errorf("plugin.dev.findings", "the plugin loads, but the analyzers found errors in it")
}
