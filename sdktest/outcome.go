package sdktest

import (
	"fmt"

	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/sdktest/internal/process"
)

// check judges all that one call did.
func (d *drive) check(o observation) {
	d.t.Helper()
	if o.Refusal == "" {
		d.reach = max(d.reach, started)
	}
	d.checkEffects(o)
	for _, what := range o.left {
		d.note(ruleHandler, "it left %s running, and what that does after %v is not seen", what, process.Grace)
	}
	if d.checkReturned(o) {
		d.checkOutcome(o.View)
	}
}

func (d *drive) checkReturned(o observation) (returned bool) {
	d.t.Helper()
	switch {
	case o.err != nil:
		d.fail(ruleHandler, "%s did not return: %v", d.subject(), o.err)
	case o.Panic != "":
		d.fail(ruleHandler, "%s panicked: %s", d.subject(), o.Panic)
	case o.Refusal != "":
		d.unchecked(o.Refusal)
	default:
		return true
	}
	return false
}

func (d *drive) checkOutcome(answer view.View) {
	d.t.Helper()
	switch failure, failed := answer.(*view.Error); {
	case failed && !d.failed:
		d.unchecked(fmt.Sprintf("on the %s surface it ended in the error %q (%s)", d.surface, failure.Message, failure.Code))
	case answer == nil && d.dry():
		d.fail(RuleDryRun, "%s returned no view: return one that says what it would have done", d.subject())
	case answer == nil:
		d.fail(RuleViews, "%s returned neither a view nor an error: return one of them", d.subject())
	}
	if _, failed := answer.(*view.Error); !failed {
		d.reach = answered
	}
	if answer != nil {
		d.checkAnswer(answer)
	}
}

func (d *drive) checkAnswer(answer view.View) {
	d.t.Helper()
	d.checkView(answer)
	d.checkRedaction(answer)
	d.checkHints(answer)
}

// unchecked reports a handler that did not get to the end. A Read may well need a service that a test lacks.
func (d *drive) unchecked(why string) {
	d.t.Helper()
	if !d.dry() {
		d.note(RuleViews, "its answer has not been checked, because %s: sdktest.WithInputs can give it what it needs", why)
		return
	}
	d.fail(RuleDryRun, "its dry run has not been checked, because %s: give it inputs that work with sdktest.WithInputs, "+
		"or say why it cannot be run with sdktest.Skip(sdktest.RuleDryRun, %q, reason)", why, d.ID)
}
