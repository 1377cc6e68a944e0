package kit

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// Step is one thing to do.
type Step struct {
	// What is an imperative phrase.
	What string
	Do   func(context.Context) error
	// Undo, if set, is run when a later step fails.
	Undo func(context.Context) error
}

// Plan is a change, in order.
type Plan []Step

// Then adds a step that cannot be undone.
func (p Plan) Then(what string, do func(context.Context) error) Plan {
	return append(p, Step{What: what, Do: do})
}

// runner is the one place that looks at the dry-run flag.
type runner struct{ change Change }

func (r runner) run(ctx context.Context, req plugin.Request) (view.View, error) {
	plan, err := r.change.Plan(ctx, req)
	switch {
	case err != nil:
		return nil, err
	case len(plan) == 0:
		return view.Text{Body: "nothing to do"}, nil
	case req.DryRun:
		return plan.report("would "), nil
	}
	if err := plan.execute(ctx); err != nil {
		return nil, err
	}
	return plan.report("done: "), nil
}

func (p Plan) execute(ctx context.Context) error {
	for i, step := range p {
		if err := step.Do(ctx); err != nil {
			return view.Errorf("berth.step.failed", "could not %s: %v", step.What, errors.Join(err, p[:i].undo(ctx)))
		}
	}
	return nil
}

func (p Plan) undo(ctx context.Context) (err error) {
	for i := len(p) - 1; i >= 0; i-- {
		if p[i].Undo != nil {
			err = errors.Join(err, p[i].Undo(context.WithoutCancel(ctx)))
		}
	}
	return err
}

func (p Plan) report(prefix string) view.Text {
	var b strings.Builder
	for _, step := range p {
		fmt.Fprintf(&b, "%s%s\n", prefix, step.What)
	}
	return view.Text{Body: b.String()}
}
