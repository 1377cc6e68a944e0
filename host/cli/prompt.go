package cli

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"golang.org/x/term"

	"github.com/rtakit/rta/host/call"
	"github.com/rtakit/rta/sdk/input"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/render"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/sdk/wire"
)

// attended reports whether a person can see a question and answer it.
func attended() bool { return isTerminal(os.Stdin) && isTerminal(os.Stderr) }

func (e *Env) confirm(ctx context.Context, c *call.Call) error {
	name := c.Surface.CapabilityName(c.ID)
	if !attended() {
		return view.Refusef(call.CodeConfirm, "%s is destructive, and there is no terminal to ask at", name).
			WithHint("give --yes to run it, or --dry-run to see what it would do")
	}
	fmt.Fprintf(os.Stderr, "%s is destructive: %s\n", name, render.InertLine(c.Entry.Summary))
	if shown := c.Shown(); len(shown.Pairs) > 0 {
		if err := render.Write(os.Stderr, shown, render.Options{Color: e.colors(os.Stderr)}); err != nil {
			return err
		}
	}
	fmt.Fprint(os.Stderr, "Run it? [y/N] ")
	answer, err := await(ctx, func() (string, error) { return bufio.NewReader(os.Stdin).ReadString('\n') })
	if err != nil {
		fmt.Fprintln(os.Stderr)
	} else if answer = strings.ToLower(strings.TrimSpace(answer)); answer == "y" || answer == "yes" {
		return nil
	}
	return view.Refusef(call.CodeConfirm, "%s was declined, and did not run", name)
}

// askSecrets fills the missing inputs, provided that all are secrets. Away from
// a terminal, one that is positional may come through standard input.
func askSecrets(ctx context.Context, missing []plugin.Field, given map[string]any) error {
	if slices.ContainsFunc(missing, func(f plugin.Field) bool { return !f.Type.Sensitive() }) {
		return nil
	}
	read := typedSecret
	if !attended() {
		if len(missing) != 1 || !missing[0].Positional || isTerminal(os.Stdin) {
			return nil
		}
		read = pipedSecret
	}
	for _, f := range missing {
		secret, err := read(ctx, f)
		if err != nil {
			return fmt.Errorf("reading %s: %w", f.Name, err)
		}
		if secret != "" {
			given[f.Name] = input.Text(secret)
		}
	}
	return nil
}

func typedSecret(ctx context.Context, f plugin.Field) (string, error) {
	fd := int(os.Stdin.Fd())
	state, err := term.GetState(fd)
	if err != nil {
		return "", err
	}
	// A signal abandons the read, and with it the read's own restoring of echo.
	defer func() { _ = term.Restore(fd, state) }()
	defer fmt.Fprintln(os.Stderr)
	fmt.Fprintf(os.Stderr, "%s (not shown): ", f.Name)
	secret, err := await(ctx, func() ([]byte, error) { return term.ReadPassword(fd) })
	return string(secret), err
}

func pipedSecret(ctx context.Context, _ plugin.Field) (string, error) {
	data, err := await(ctx, func() ([]byte, error) { return io.ReadAll(io.LimitReader(os.Stdin, wire.MaxMessage+1)) })
	if len(data) > wire.MaxMessage {
		return "", fmt.Errorf("it is larger than %d MiB", wire.MaxMessage>>20)
	}
	secret, ended := strings.CutSuffix(string(data), "\n")
	if ended && !strings.Contains(secret, "\n") {
		secret = strings.TrimSuffix(secret, "\r")
	}
	return secret, err
}

// await gives up on a read of standard input, which cannot be interrupted, when ctx ends.
func await[T any](ctx context.Context, read func() (T, error)) (T, error) {
	var value T
	done := make(chan error, 1)
	go func() {
		var err error
		value, err = read()
		done <- err
	}()
	select {
	case err := <-done:
		return value, err
	case <-ctx.Done():
		return *new(T), context.Cause(ctx)
	}
}
