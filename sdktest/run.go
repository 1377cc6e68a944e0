package sdktest

import (
	"context"
	"slices"
	"testing"

	"github.com/rtakit/rta/internal/sdk/input"
	"github.com/rtakit/rta/internal/sdk/secrets"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// RunOption adjusts one call of [Run].
type RunOption func(*realCall)

type realCall struct {
	plugin.Capability
	surface plugin.Surface
	dryRun  bool
	config  map[string]any
}

// On makes the call from that surface. The default is [plugin.SurfaceCLI].
func On(surface plugin.Surface) RunOption { return func(c *realCall) { c.surface = surface } }

// DryRun makes the call a dry run.
func DryRun() RunOption { return func(c *realCall) { c.dryRun = true } }

// WithConfig gives the operator's settings, by the Config keys of the inputs.
func WithConfig(settings map[string]any) RunOption { return func(c *realCall) { c.config = settings } }

// Run calls one capability for real, with the host's defaults, checks and masks, and
// returns what its caller would get: a view, or an error. The inputs speak for the
// operator too, so Local ones count on every surface.
//
// The handler runs on the test's own goroutine, so that a debugger stops in it. Nothing
// guards it, and neither a confirmation nor a grant is asked for.
func Run(t testing.TB, p plugin.Plugin, id string, inputs map[string]any, opts ...RunOption) (view.View, *view.Error) {
	t.Helper()
	if problems := plugin.Errors(plugin.Validate(p)); len(problems) > 0 {
		t.Fatalf("%s: %s: no host would load the plugin: %s (%s)", RuleDeclaration, p.Name, problems[0].Message, problems[0].Rule)
	}
	capability, declared := capabilityOf(p, id)
	c := realCall{Capability: capability, surface: plugin.SurfaceCLI}
	for _, opt := range opts {
		opt(&c)
	}
	if !declared || !slices.Contains(surfacesOf(capability), c.surface) {
		t.Fatalf("%s offers no capability %q on the %s surface", p.Name, id, c.surface)
	}
	values, refusal := c.resolve(inputs)
	if refusal != nil {
		return nil, refusal
	}
	return c.run(t, values)
}

func (c realCall) resolve(inputs map[string]any) (map[string]any, *view.Error) {
	// The host would drop what an agent sends for a Local input, so those go in as settings of the operator.
	sources := input.Sources{Surface: c.surface, Caller: inputs, Config: c.config, Profile: map[string]any{}}
	c.Inputs = slices.Clone(c.Inputs)
	for i, f := range c.Inputs {
		if f.Local && inputs[f.Name] != nil && c.surface == plugin.SurfaceMCP {
			c.Inputs[i].Config, sources.Profile[f.Name+" input"] = f.Name+" input", inputs[f.Name]
		}
	}
	values, refusal := input.Resolve(c.Capability, sources)
	if refusal != nil {
		return nil, refusal
	}
	return values, input.CheckEncoding(c.Capability, values)
}

func (c realCall) run(t testing.TB, values map[string]any) (view.View, *view.Error) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	answer, failure := view.Result(c.Run(ctx, plugin.NewRequest(values, c.dryRun, false).WithSurface(c.surface)))
	switch {
	case failure != nil:
		return nil, secrets.MaskFailure(failure, c.Inputs, values)
	case answer == nil:
		return nil, nil
	case c.Reveals:
		return received(t, answer), nil
	}
	return secrets.MaskResult(received(t, answer), c.Inputs, values), nil
}

// received returns an answer as it reaches the host.
func received(t testing.TB, answer view.View) view.View {
	t.Helper()
	arrived, err := transmit(answer)
	if err != nil {
		t.Fatalf("%s: %v", RuleViews, err)
	}
	return arrived
}
