package sdktest

import (
	"fmt"
	"strings"

	"github.com/rtakit/rta/sdk/input"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/sdktest/internal/process"
)

// drive runs one capability's handler and judges what it does.
type drive struct {
	plugin.Capability
	*verdict
	suite    *suite
	fixture  *fixture
	places   []*place
	canaries []canary
	// surface is that of the call in progress.
	surface plugin.Surface
}

// run reports whether the handler was run.
func (d *drive) run() (driven bool) {
	d.t.Helper()
	var inputs map[string]any
	inputs, d.canaries = d.fixture.inputsFor(d.Capability)
	if !d.runnable(inputs) {
		return false
	}
	p, err := d.start(inputs)
	if err != nil {
		d.fail(ruleHandler, "it could not be run: %v", err)
		return false
	}
	// The next surface would only meet what a failing one left behind.
	for _, d.surface = range d.surfaces() {
		if driven = d.call(p, inputs); d.failed {
			break
		}
	}
	if err := p.Stop(); err != nil {
		d.fail(ruleHandler, "%v", err)
	}
	return driven
}

func (d *drive) dry() bool { return d.Safety != plugin.Read }

func (d *drive) runnable(inputs map[string]any) bool {
	d.t.Helper()
	if d.waives(RuleDryRun) || d.fixture.misfed[d.ID] {
		return false
	}
	if d.NoPreview && !d.dry() {
		d.note(ruleHandler, "not run, since it is NoPreview")
		return false
	}
	var missing []string
	for _, f := range input.Missing(d.Capability, input.Sources{Caller: inputs}) {
		missing = append(missing, fmt.Sprintf("%q", f.Name))
	}
	if len(missing) > 0 {
		d.unchecked("it could not start without " + strings.Join(missing, " and "))
	}
	return len(missing) == 0
}

// surfaces puts the agent's first, since more is asked of an answer there.
func (d *drive) surfaces() []plugin.Surface {
	offered := []plugin.Surface{plugin.SurfaceMCP, plugin.SurfaceCLI, plugin.SurfaceTUI}
	if d.HumanOnly {
		offered = offered[1:]
	}
	if !d.dry() {
		return offered[:1]
	}
	return offered
}

// subject names the call in progress.
func (d *drive) subject() string {
	if d.dry() {
		return fmt.Sprintf("its dry run on the %s surface", d.surface)
	}
	return fmt.Sprintf("its run on the %s surface", d.surface)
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

func (d *drive) call(p *process.Process, inputs map[string]any) (ran bool) {
	d.t.Helper()
	d.connections() // Those made so far are not this call's.
	reply, err := p.Call(process.Call{ID: d.ID, Surface: d.surface, DryRun: d.dry(), Inputs: inputs}, d.suite.timeout)
	d.checkFiles()
	d.checkOffline()
	switch {
	case err != nil:
		d.fail(ruleHandler, "%s did not return: %v", d.subject(), err)
	case reply.Panic != "":
		d.fail(ruleHandler, "%s panicked: %s", d.subject(), reply.Panic)
	case reply.Refusal != "":
		d.unchecked(reply.Refusal)
	default:
		d.checkOutcome(reply.View)
	}
	return reply.Refusal == ""
}

func (d *drive) checkFiles() {
	d.t.Helper()
	for _, p := range d.places {
		switch diff := p.changes(); {
		case diff == "":
		case d.dry():
			d.fail(RuleDryRun, "%s changed %s: return a view before the first side effect when req.DryRun is set (-before +after)\n%s", d.subject(), p.name, diff)
		case p.scratch:
			d.note(RuleDryRun, "it is a Read, and changed %s: make it a Write unless that is a cache (-before +after)\n%s", p.name, diff)
		default:
			d.fail(RuleDryRun, "it is a Read, and changed %s: make it a Write that honours req.DryRun (-before +after)\n%s", p.name, diff)
		}
	}
}

func (d *drive) checkOffline() {
	d.t.Helper()
	if d.connections() > 0 && d.dry() {
		d.fail(RuleDryRunOffline, "%s connected to sdktest.Nowhere: return before connecting, "+
			"or if it only reads say so with sdktest.Skip(sdktest.RuleDryRunOffline, %q, reason)", d.subject(), d.ID)
	}
}

func (d *drive) connections() int {
	d.t.Helper()
	n, err := d.fixture.nowhere.Connections()
	if err != nil {
		d.fail(ruleHandler, "its connections could not be counted: %v", err)
	}
	return n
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
	if answer != nil {
		d.checkView(answer)
		d.checkRedaction(answer)
		d.checkHints(answer)
	}
}
