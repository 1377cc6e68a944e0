package launch

import (
	"context"
	"fmt"
	"strings"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/rtakit/rta/sdk/view"
)

// The codes of a plugin's failures as a process.
const (
	CodeLaunch   = "plugin.launch"
	CodeGone     = "plugin.gone"
	CodeProtocol = "plugin.protocol"
)

// lastBreath is how long a failing plugin gets to exit by itself, and so to say why.
const lastBreath = 2 * time.Second

func (p *Process) startError(err error) error {
	return view.Errorf(CodeLaunch, "the plugin %s could not be started: %w", p.spec.Name, err)
}

func (p *Process) timeoutError(ctx context.Context) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return p.failure(CodeLaunch, false, "gave no handshake within %v", handshakeTimeout).
		WithHint("a plugin calls sdk.Serve at once, and leaves slow work to its handlers")
}

func (p *Process) handshakeError(line string, err error) error {
	exited := p.exits(lastBreath)
	p.kill()
	printed := fmt.Sprintf("printed %q on stdout in the handshake's place", clip([]byte(line)))
	switch {
	case exited && line == "":
		return p.failure(CodeLaunch, true, "exited before its handshake (%s)", p.ending)
	case exited:
		return p.failure(CodeLaunch, true, "exited before its handshake (%s), and %s", p.ending, printed)
	case strings.Count(line, "|") < 3:
		return p.failure(CodeLaunch, false, "%s", printed).WithHint("a plugin writes nothing to stdout before sdk.Serve")
	}
	return p.failure(CodeLaunch, false, "gave a handshake that rta cannot use: %s", clip([]byte(err.Error())))
}

// exchangeError explains why the plugin did not answer while it was doing something.
func (p *Process) exchangeError(ctx context.Context, doing string, err error) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if code := status.Code(err); code != codes.Unavailable && code != codes.Canceled {
		return view.Errorf(CodeProtocol, "the plugin %s gave an answer that rta cannot read while %s: %s", p.spec.Name, doing, clip([]byte(status.Convert(err).Message())))
	}
	p.exits(lastBreath)
	p.kill()
	return p.failure(CodeGone, false, "stopped while %s (%s)", doing, p.ending).
		WithHint("it may have done part of its work, so nothing was retried; the next call starts a new process")
}

// failure words the end of the process, followed by what was kept of its standard error.
func (p *Process) failure(code string, allLines bool, format string, args ...any) *view.Error {
	what := fmt.Sprintf("the plugin %s %s", p.spec.Name, fmt.Sprintf(format, args...))
	if lines := p.stderr.lines(p.ending, allLines); len(lines) > 0 {
		what += "; on stderr it wrote:\n  " + strings.Join(lines, "\n  ")
	}
	return &view.Error{Code: code, Message: what}
}
