// Package mcp offers the host's capabilities to agents, as the tools of a Model
// Context Protocol server.
package mcp

import (
	"cmp"
	"context"
	"log/slog"
	"os"
	"runtime/debug"
	"slices"

	"github.com/spf13/cobra"

	"github.com/rtakit/rta/internal/host/call"
	"github.com/rtakit/rta/internal/host/cli"
	"github.com/rtakit/rta/internal/host/gate"
	"github.com/rtakit/rta/internal/host/gate/consent"
	"github.com/rtakit/rta/internal/host/gate/roots"
	"github.com/rtakit/rta/internal/host/gate/roster"
	"github.com/rtakit/rta/internal/host/record"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

const (
	// gcPercent trades a few megabytes for time. The SDK takes a 32 KiB buffer for each
	// value it decodes, so a small heap would be collected every dozen calls.
	gcPercent = 400
	// memoryLimit ends that trade where the heap is large.
	memoryLimit = 150 << 20
)

type options struct {
	agent   string
	roots   []string
	tools   []string
	consent bool
	http    httpOptions
}

// Command returns "rta mcp".
func Command(env *cli.Env) *cobra.Command {
	var o options
	serve := &cobra.Command{
		Use: "serve --as <agent>", Short: "Serve the capabilities as tools, on standard input and output or over HTTP", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return o.serve(cmd.Context(), env, cmd.Root().Version) },
	}
	cli.Takes(serve, cli.Profile)
	flags := serve.Flags()
	flags.StringVar(&o.agent, "as", "", "the `agent` that grants, locks and the record know this server by")
	flags.StringArrayVar(&o.roots, "root", nil, "a `dir` that the agent's paths may be in (repeatable; default: the working directory, unless it is or holds the home directory)")
	flags.BoolVar(&o.consent, "consent", false, "park a call that lacks a grant for 50 seconds, for a person to allow or deny")
	flags.StringSliceVar(&o.tools, "tools", nil, "offer only these `plugins or capabilities`, separated by commas (repeatable)")
	flags.StringVar(&o.http.address, "http", "", "serve streamable HTTP on this `host:port`, which is loopback unless TLS is configured")
	flags.StringVar(&o.http.tokenFile, "token-file", "", "the owner-only `file` of \"label token\" lines that HTTP needs")
	flags.StringVar(&o.http.certFile, "tls-cert", "", "the PEM `file` of the server's certificate chain")
	flags.StringVar(&o.http.keyFile, "tls-key", "", "the PEM `file` of its private key")
	_ = serve.RegisterFlagCompletionFunc("as", env.Suggested("mcp.serve", "agent")) // fails only for an unknown flag

	group := &cobra.Command{Use: "mcp", Short: "Offer the capabilities to agents"}
	group.AddCommand(serve)
	return group
}

func (o options) serve(ctx context.Context, env *cli.Env, version string) error {
	if err := o.check(env); err != nil {
		return err
	}
	s, err := o.open(ctx, env)
	if err != nil {
		return err
	}
	defer s.log.Close()
	if s.gate.Seat, err = roster.Open(env.Host.Dirs).SignIn(o.agent); err == nil {
		defer s.gate.Seat.Leave()
	} else if env.Host.Dirs.Data != env.Host.Dirs.Shared() {
		slog.Warn("only a shell with this server's data directory can revoke its grants", "data", env.Host.Dirs.Data, "error", err)
	}
	warnOfUnusable(env)
	if len(s.roots.Dirs()) == 0 {
		slog.Warn("every path is refused, because the working directory is or holds the home directory", "fix", "give --root")
	}
	offered, err := s.offered(o.tools)
	if err != nil {
		return err
	}
	tuneCollector()
	if o.http.address != "" {
		return serveHTTP(ctx, s.protocol(version, offered), o.http)
	}
	return serveStdio(ctx, s.protocol(version, offered))
}

func tuneCollector() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(gcPercent)
		debug.SetMemoryLimit(memoryLimit)
	}
}

func (o options) check(env *cli.Env) error {
	switch h := o.http; {
	case o.agent == "":
		return usage("--as must name the agent")
	case o.tools != nil && len(o.tools) == 0:
		return usage("--tools is empty")
	case (h.address == "") != (h.tokenFile == ""):
		return usage("--http and --token-file go together")
	case (h.certFile == "") != (h.keyFile == ""), h.secure() && h.address == "":
		return usage("--tls-cert and --tls-key go together, and with --http")
	}
	if err := gate.CheckAgent(o.agent); err != nil {
		return usage(err.Error()).WithHint(view.AsError(err).Hint)
	}
	settings, err := env.Host.Config()
	if err != nil || env.Profile == "" {
		return err
	}
	return settings.CheckProfile(env.Profile)
}

func (o options) open(ctx context.Context, env *cli.Env) (*server, error) {
	if len(o.roots) == 0 {
		o.roots = roots.Default(env.Host.Dirs.Home)
	}
	for i, root := range o.roots {
		o.roots[i] = plugin.ExpandHome(root) // a client starts the server without a shell
	}
	closed := slices.DeleteFunc(append(env.Host.Dirs.Own(), o.http.tokenFile, o.http.keyFile), func(path string) bool { return path == "" })
	open, err := roots.New(o.roots, closed)
	if err != nil {
		return nil, usage(err.Error())
	}
	s := &server{
		stopping: ctx, host: env.Host, profile: env.Profile, roots: open, room: newRoom(),
		caller: call.Caller{Surface: plugin.SurfaceMCP, Agent: o.agent, Remote: o.http.address != ""},
		gate:   gate.New(env.Host.Dirs, open), log: record.Open(env.Host.Dirs.Data),
	}
	if o.consent {
		s.gate.Wait = consent.Wait
	}
	return s, nil
}

// warnOfUnusable explains, in the client's log, tools that the operator expects and will not find.
func warnOfUnusable(env *cli.Env) {
	for _, name := range env.Host.Catalog.Names() {
		if _, err := env.Host.Catalog.Plugin(name); err != nil {
			slog.Warn("a plugin is not served", "plugin", name, "error", err, "fix", cmp.Or(view.AsError(err).Hint, "see `rta doctor`"))
		}
	}
}

func usage(message string) *view.Error {
	return view.Errorf(cli.CodeUsage, "%s", message).WithHint("see `rta mcp serve --help`")
}
