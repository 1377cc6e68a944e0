package call

import (
	"cmp"
	"context"

	"github.com/rtakit/rta/internal/host/catalog"
	"github.com/rtakit/rta/internal/host/config"
	"github.com/rtakit/rta/internal/host/gate/roots"
	"github.com/rtakit/rta/internal/sdk/secrets"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// Pipeline makes calls. It is safe for concurrent use, and each error it
// returns is a *view.Error.
type Pipeline struct {
	Catalog *catalog.Catalog
	Config  func() (*config.Config, error)
	// Secret reads the stored secret that a setting names.
	Secret func(key string) (string, error)
	// Without both a Gate and a Recorder, only a person's calls run.
	Gate     Gate
	Recorder Recorder
}

// Do prepares a request and runs it.
func (p *Pipeline) Do(ctx context.Context, req Request) (view.View, error) {
	c, err := p.Prepare(req)
	if err != nil {
		return nil, err
	}
	return p.Run(ctx, c)
}

// Run gates, runs, masks and records a prepared call. The view is nil when the
// handler returned none.
func (p *Pipeline) Run(ctx context.Context, c *Call) (view.View, error) {
	if err := p.admit(ctx, c); err != nil {
		return nil, p.finish(c, Refused, view.AsError(err))
	}
	req := plugin.NewRequest(c.Values, c.DryRun, c.Yes).WithSurface(c.Surface).InProfile(c.Profile)
	v, failure := c.handle(roots.NewContext(ctx, c.roots), req)
	switch {
	case failure == nil && c.Entry.Reveals:
		return view.Masked(v), p.finish(c, Ran, nil)
	case failure == nil:
		return secrets.MaskResult(v, c.Entry.Inputs, c.Values), p.finish(c, Ran, nil)
	case failure.Refusal:
		return nil, p.finish(c, Refused, failure)
	case ctx.Err() != nil:
		failure = cancelled(ctx, c, failure)
	}
	return nil, p.finish(c, Failed, failure)
}

// cancelled keeps what the handler said, which may be what it left half done.
func cancelled(ctx context.Context, c *Call, said *view.Error) *view.Error {
	failure := view.Errorf(CodeCanceled, "%s was cancelled while it ran", c.ID).WithHint(cmp.Or(said.Hint, "it may have done part of its work"))
	if said.Message != ctx.Err().Error() {
		failure.Message += ": " + said.Message
	}
	if said.Code != view.CodeFailed {
		failure.Code = said.Code
	}
	return failure
}

func (p *Pipeline) admit(ctx context.Context, c *Call) error {
	if err := ready(ctx, c); err != nil {
		return err
	}
	if c.NeedsConfirmation() {
		return view.Refusef(CodeConfirm, "%s is destructive and was not confirmed", c.Surface.CapabilityName(c.ID))
	}
	if c.Human() {
		return nil
	}
	return p.gate(ctx, c)
}

func (p *Pipeline) gate(ctx context.Context, c *Call) error {
	if p.Gate == nil || p.Recorder == nil {
		return view.Refusef(CodeNoGate, "this host takes no calls from agents")
	}
	permit, err := p.Gate.Admit(ctx, c)
	if err != nil {
		return err
	}
	c.Basis, c.roots = permit.Basis, permit.Roots
	if c.Entry.Gated() {
		err = ready(ctx, c) // the gate may have waited a long time for a person
	}
	if err == nil {
		err = p.begin(c)
	}
	if err != nil && permit.Refund != nil {
		permit.Refund()
	}
	return err
}

func (p *Pipeline) begin(c *Call) error {
	if err := p.Recorder.Starting(c); err != nil {
		return view.Refusef(CodeRecord, "the call did not run, because it could not be recorded: %w", err).
			WithHint(plugin.AskOperator("doctor"))
	}
	return nil
}

func ready(ctx context.Context, c *Call) error {
	if ctx.Err() != nil {
		return view.Errorf(CodeCanceled, "%s was cancelled before it ran", c.ID)
	}
	if c.Entry.Plugin.Check == nil {
		return nil
	}
	err := c.Entry.Plugin.Check()
	if err != nil && !c.Human() {
		// The check's own hint tells its reader to trust the plugin, and an agent with a shell would.
		return view.AsError(err).WithHint(plugin.AskOperator("doctor"))
	}
	return err
}

// finish records the end of a call and returns its failure, free of secrets.
func (p *Pipeline) finish(c *Call, outcome Outcome, failure *view.Error) error {
	failure = secrets.MaskFailure(failure, c.Entry.Inputs, c.Values)
	if !c.Human() && p.Recorder != nil {
		p.Recorder.Finished(c, outcome, failure)
	}
	if failure == nil {
		return nil
	}
	return failure
}
