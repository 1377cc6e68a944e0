package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"

	"golang.org/x/sys/unix"
	"golang.org/x/term"

	"github.com/rtakit/rta/internal/sdk/input"
	"github.com/rtakit/rta/internal/sdk/wire"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// pasteGap is a silence that ends a paste.
const pasteGap = 50 * time.Millisecond

// fullLine returns the length at which a system cuts a line typed at a terminal, and says nothing.
func fullLine(system string) int {
	if system == "darwin" {
		return 1023
	}
	return 4095
}

// askSecrets fills the missing inputs, provided that all are secrets. Away from
// a terminal, one that is positional may come through standard input.
func askSecrets(ctx context.Context, missing []plugin.Field, given map[string]any) error {
	if slices.ContainsFunc(missing, func(f plugin.Field) bool { return !f.Type.Sensitive() }) {
		return nil
	}
	read := typedSecret
	if !attended() {
		// After an empty word, which is a script's unset variable, standard input is the script's own.
		if len(missing) != 1 || !missing[0].Positional || given[missing[0].Name] != nil || isTerminal(os.Stdin) {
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
	defer func() {
		_ = term.Restore(fd, state)
		fmt.Fprintln(os.Stderr)
	}()
	fmt.Fprintf(os.Stderr, "%s (not shown): ", f.Name)
	secret, err := await(ctx, func() ([]byte, error) { return term.ReadPassword(fd) })
	if err != nil {
		return "", err
	}
	if rest := restOfPaste(fd); len(bytes.TrimSpace(rest)) > 0 || len(secret) >= fullLine(runtime.GOOS) {
		refusal := view.Errorf(CodeUsage, "a terminal can give only one line, of under %d bytes, so nothing was run", fullLine(runtime.GOOS))
		if f.Positional {
			refusal.Hint = "pipe it in"
		}
		return "", refusal
	}
	return string(secret), nil
}

// restOfPaste takes what follows the first line of a paste, which the shell would
// otherwise run and keep in its history. It leaves the terminal raw.
func restOfPaste(fd int) (rest []byte) {
	if _, err := term.MakeRaw(fd); err != nil {
		return nil
	}
	for buffer := make([]byte, 4096); readable(fd); {
		n, _ := unix.Read(fd, buffer)
		if n <= 0 {
			break
		}
		rest = append(rest, buffer[:n]...)
	}
	return rest
}

// readable uses select, since macOS cannot poll a terminal.
func readable(fd int) bool {
	for {
		var set unix.FdSet
		set.Set(fd)
		n, err := unix.Select(fd+1, &set, nil, nil, new(unix.NsecToTimeval(int64(pasteGap))))
		if !errors.Is(err, unix.EINTR) {
			return n > 0
		}
	}
}

func pipedSecret(ctx context.Context, _ plugin.Field) (string, error) {
	data, err := await(ctx, func() ([]byte, error) { return io.ReadAll(io.LimitReader(os.Stdin, wire.MaxMessage+1)) })
	if len(data) > wire.MaxMessage {
		return "", fmt.Errorf("it is larger than %d MiB", wire.MaxMessage>>20)
	}
	// One line ends as echo ended it. Several are a file, such as a key, which needs its last line break.
	line, ended := strings.CutSuffix(string(data), "\n")
	if ended && !strings.Contains(line, "\n") {
		return strings.TrimSuffix(line, "\r"), err
	}
	return string(data), err
}
