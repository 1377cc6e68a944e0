package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/rtakit/rta/internal/host/call"
	"github.com/rtakit/rta/internal/host/catalog"
	"github.com/rtakit/rta/internal/host/doctor"
	"github.com/rtakit/rta/internal/host/explain"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func (e *Env) explainCommand() *cobra.Command {
	return &cobra.Command{
		Use: "explain [id or words]", Short: "Describe a capability, or search for one",
		ValidArgsFunction: lazily(e.capabilityIDs),
		RunE:              e.printing(func(_ *cobra.Command, args []string) (view.View, error) { return e.explain(strings.Join(args, " ")) }),
	}
}

func (e *Env) explain(query string) (view.View, error) {
	id := strings.NewReplacer(" ", ".", "_", ".").Replace(query)
	if entry, err := e.Host.Catalog.Lookup(id); err == nil {
		return explain.Capability(entry), nil
	}
	if found := e.Host.Catalog.Search(query); len(found) > 0 {
		return explain.List(found), nil
	}
	if _, err := e.Host.Plugin(plugin.Namespace(id)); err != nil && !errors.Is(err, catalog.ErrUnknown) {
		return nil, err
	}
	return nil, view.Errorf(call.CodeUnknown, "no capability matches %q", query).WithHint("`rta explain` lists them all")
}

func (e *Env) doctorCommand() *cobra.Command {
	return &cobra.Command{
		Use: "doctor", Short: "Check confinement, plugins, the config and the stores", Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			report := doctor.Examine(e.Host)
			if err := e.Print(report.View()); err != nil || report.Healthy() {
				return err
			}
			return view.Errorf("core.doctor", "doctor found an error")
		},
	}
}

// printing makes a command of a function that answers with a view.
func (e *Env) printing(answer func(*cobra.Command, []string) (view.View, error)) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		v, err := answer(cmd, args)
		if err != nil {
			return err
		}
		return e.Print(v)
	}
}
