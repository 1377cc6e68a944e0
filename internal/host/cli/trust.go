package cli

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/rtakit/rta/analyzers/authority"
	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/internal/host"
	"github.com/rtakit/rta/internal/host/explain"
	"github.com/rtakit/rta/internal/host/trust"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func (e *Env) trustCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "trust [name]", Short: "Let a plugin's binary run, or list those that wait for that",
		Args: cobra.MaximumNArgs(1), ValidArgsFunction: lazily(pluginsOnPath),
	}
	digest := cmd.Flags().String("sha256", "", "refuse the binary, and run nothing, unless this is its `digest`")
	cmd.RunE = e.printing(func(cmd *cobra.Command, args []string) (view.View, error) {
		sum, err := hex.DecodeString(*digest)
		switch {
		case cmd.Flags().Changed("sha256") && (err != nil || len(sum) != sha256.Size || len(args) == 0):
			return nil, usageError(cmd, "--sha256 takes 64 hexadecimal digits, and goes with a plugin's name")
		case len(args) == 0:
			return e.waiting()
		}
		return e.trust(cmd.Context(), trust.Binary{Name: args[0], Digest: hex.EncodeToString(sum)})
	})
	return Takes(cmd, DryRun, Yes)
}

func (e *Env) trust(ctx context.Context, b trust.Binary) (_ view.View, err error) {
	if err := e.Host.CheckName(b.Name); err != nil {
		return nil, err
	}
	if b.Path, err = trust.Find(b.Name); err != nil {
		return nil, err
	}
	if e.DryRun {
		return wouldTrust(b)
	}
	r := review{env: e}
	p, approval, err := e.Host.Approve(ctx, b, func(declared plugin.Plugin, digest string) error { return r.widening(ctx, declared, digest) })
	if err != nil {
		return nil, err
	}
	return r.before(trusted(p, approval, view.Pair{Key: "path", Value: b.Path})), nil
}

// widening asks when a new build would let agents reach more than the trusted one does.
func (r *review) widening(ctx context.Context, declared plugin.Plugin, digest string) error {
	diff := r.env.Host.Changes(driver.Declaration{Plugin: driver.Plugin{Name: declared.Name}, Value: declared}, digest)
	if diff == nil || !diff.Has(authority.Widens) {
		return nil
	}
	return r.ask(ctx, "the new build of "+declared.Name+" widens what agents can reach", "Trust it?", changes(diff))
}

func trusted(p plugin.Plugin, approval trust.Approval, from view.Pair) view.KeyValue {
	done := view.KeyValue{Pairs: []view.Pair{
		{Key: "trusted", Value: strings.TrimSpace(p.Name + " " + p.Version)},
		from,
		{Key: "sha256", Value: approval.Digest},
		{Key: "capabilities", Value: strconv.Itoa(len(p.Capabilities))},
	}}
	if closed := host.Unallowed(p, approval.Allowed); len(closed) > 0 {
		done.Pairs = append(done.Pairs, view.Pair{Key: "asks for", Value: explain.Needs(closed)},
			view.Pair{Key: "to allow it", Value: "rta " + host.AllowCommand(p.Name, closed)})
	}
	return done
}

func wouldTrust(b trust.Binary) (view.View, error) {
	digest, err := trust.Digest(b.Path)
	if err == nil {
		err = b.Check(digest)
	}
	return view.Text{Body: fmt.Sprintf("would trust %s with SHA-256 %s", b.Path, digest)}, err
}

func (e *Env) waiting() (view.View, error) {
	table := view.Table{Columns: []view.Column{{Name: "Plugin"}, {Name: "Path"}, {Name: "SHA-256"}, {Name: "To trust it"}}}
	for _, p := range e.Host.Survey() {
		if p.Problem != nil && p.Problem.Code == trust.CodeUntrusted && len(p.Paths) > 0 {
			digest, _ := trust.Digest(p.Paths[0]) // trusting it says why it cannot be read
			table.Rows = append(table.Rows, []string{p.Name, p.Paths[0], digest, "rta plugin trust " + p.Name})
		}
	}
	_, err := e.Host.Trust.Names()
	return table, err
}
