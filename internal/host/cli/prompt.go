package cli

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/rtakit/rta/internal/host/call"
	"github.com/rtakit/rta/internal/sdk/render"
	"github.com/rtakit/rta/sdk/view"
)

// attended reports whether a person can see a question and answer it.
func attended() bool { return isTerminal(os.Stdin) && isTerminal(os.Stderr) }

func (e *Env) confirm(ctx context.Context, c *call.Call) error {
	name := c.Surface.CapabilityName(c.ID) + c.Where()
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
	if !agrees(ctx, "Run it?") {
		return view.Refusef(call.CodeConfirm, "%s was declined, and did not run", name)
	}
	return nil
}

func agrees(ctx context.Context, question string) bool {
	fmt.Fprint(os.Stderr, question+" [y/N] ")
	answer, err := await(ctx, func() (string, error) { return bufio.NewReader(os.Stdin).ReadString('\n') })
	if err != nil {
		fmt.Fprintln(os.Stderr)
	}
	answer = strings.ToLower(strings.TrimSpace(answer))
	return err == nil && (answer == "y" || answer == "yes")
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
