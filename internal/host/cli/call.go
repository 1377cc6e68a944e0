package cli

import (
	"cmp"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/rtakit/rta/internal/host/call"
	"github.com/rtakit/rta/internal/host/catalog"
	"github.com/rtakit/rta/internal/host/explain"
	"github.com/rtakit/rta/internal/sdk/input"
	"github.com/rtakit/rta/internal/sdk/render"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func (e *Env) call(cmd *cobra.Command, entry catalog.Entry, given map[string]any) error {
	pipeline := e.Host.Pipeline(nil, nil)
	c, err := e.prepare(cmd, pipeline, entry, given)
	if err != nil {
		return err
	}
	if c.NeedsConfirmation() {
		if err := e.confirm(cmd.Context(), c); err != nil {
			return err
		}
		c.Yes = true
	}
	var erase func()
	c.Progress, erase = progressBar()
	v, err := pipeline.Run(cmd.Context(), c)
	erase()
	if err != nil {
		return err
	}
	// A file or a program needs the secret itself, where a terminal needs it made safe to show.
	if text, ok := v.(view.Text); ok && entry.Reveals && !e.DryRun && e.format == render.Pretty && !isTerminal(os.Stdout) {
		_, err := os.Stdout.WriteString(text.Body)
		return err
	}
	return e.Print(v)
}

func (e *Env) prepare(cmd *cobra.Command, pipeline *call.Pipeline, entry catalog.Entry, given map[string]any) (*call.Call, error) {
	req := call.Request{Caller: call.Caller{Surface: plugin.SurfaceCLI}, ID: entry.ID, Given: given, Profile: e.Profile, DryRun: e.DryRun, Yes: e.Yes}
	missing, err := pipeline.Missing(req)
	if err != nil {
		return nil, err
	}
	if err := askSecrets(cmd.Context(), missing, given); err != nil {
		return nil, err
	}
	c, err := pipeline.Prepare(req)
	if refusal := view.AsError(err); refusal != nil && strings.HasPrefix(refusal.Code, "core.input.") {
		usage := usageError(cmd, "%s", refusal.Message)
		return nil, usage.WithHint(cmp.Or(refusal.Hint, usage.Hint))
	}
	if err != nil {
		return nil, err
	}
	return c, refuseUnset(cmd, c)
}

// refuseUnset keeps a script's unset variable from lifting a limit on a change, or turning it on whatever the default names.
func refuseUnset(cmd *cobra.Command, c *call.Call) error {
	for _, f := range c.Entry.Inputs {
		value := c.Values[f.Name]
		skipped := f.Positional && value == nil // an empty word holds the place of an optional positional
		if c.Entry.Safety != plugin.Read && c.Given[f.Name] == input.Text("") && value != "" && !skipped {
			return usageError(cmd, "%s is empty: give it a value, or leave it out", explain.InputName(f))
		}
	}
	return nil
}
