// Package vetcmd is the rtavet command.
package vetcmd

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"go/scanner"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/analyzers/internal/load/vettool"
	"github.com/rtakit/rta/internal/sdk/render"
)

// The exit codes, which are the same in every format.
const (
	exitClean    = 0
	exitFindings = 1
	exitTrouble  = 2
)

// Main runs the command with the process's arguments and returns its exit code.
func Main() int {
	paceGC()
	c := &command{stdout: os.Stdout, stderr: os.Stderr}
	switch failed, err := c.run(os.Args[1:]); {
	case err != nil:
		c.complain(err)
		return exitTrouble
	case failed:
		return exitFindings
	}
	return exitClean
}

// command is one invocation.
type command struct {
	options
	dir            string
	stdout, stderr *os.File
}

func (c *command) run(args []string) (failed bool, err error) {
	if vettool.Invoked(args) {
		return false, vettool.Main()
	}
	if c.dir, err = os.Getwd(); err != nil {
		return false, err
	}
	sub, args, err := c.parse(args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		_, err = io.WriteString(c.stdout, usage)
	case err != nil:
		err = fmt.Errorf("%w\nrun 'rtavet help' for usage", err)
	case c.version:
		_, err = fmt.Fprintln(c.stdout, versionLine())
	default:
		ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		return sub.run(c, ctx, args)
	}
	return false, err
}

func (c *command) config() driver.Config {
	return driver.Config{Dir: c.dir, Tags: c.tags, NoSettings: c.all, NoBaseline: c.all}
}

// complain leaves the compiler's lines as editors expect them, which is with a position first.
func (c *command) complain(err error) {
	text := strings.ReplaceAll("\n"+err.Error(), "\n"+c.dir+string(filepath.Separator), "\n")[1:]
	if _, positioned := errors.AsType[*scanner.Error](err); positioned {
		text += "\nrtavet: code that does not compile cannot be checked"
	} else {
		text = "rtavet: " + text
	}
	fmt.Fprintln(c.stderr, render.Inert(text))
}
