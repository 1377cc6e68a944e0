package host

import (
	"context"
	"strings"

	"github.com/rtakit/rta/internal/host/launch"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// external runs a plugin's capabilities in its process.
type external struct {
	host     *Host
	keeper   *launch.Keeper
	program  string
	log      func(line string)
	declared plugin.Plugin
	// allowed returns the locations open to the plugin now, or why it may not run.
	allowed func() ([]plugin.Need, error)
}

func (h *Host) describe(ctx context.Context, spec launch.Spec) (_ []byte, err error) {
	spec.Rules, err = h.Rules(spec.Name, nil)
	if err != nil {
		return nil, err
	}
	return launch.Describe(ctx, spec)
}

func (e *external) handler(c plugin.Capability) plugin.Handler {
	return func(ctx context.Context, req plugin.Request) (view.View, error) {
		allowed, err := e.allowed()
		if err != nil {
			return nil, err
		}
		rules, err := e.host.Rules(e.declared.Name, allowed)
		if err != nil {
			return nil, err
		}
		v, err := e.keeper.Call(ctx, launch.Spec{Name: e.declared.Name, Program: e.program, Rules: rules, Log: e.log}, c, req)
		if failure, ok := v.(*view.Error); ok && rules.By != "" && deniedAccess(failure) {
			return nil, failure.WithHint(strings.TrimSpace(failure.Hint + "\n" + wayOut(e.declared, allowed, rules.By, req.Surface())))
		}
		return v, err
	}
}
