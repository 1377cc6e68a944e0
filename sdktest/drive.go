package sdktest

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/rtakit/rta/sdk/input"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdktest/internal/process"
)

// drive runs one capability's handler and judges what it does.
type drive struct {
	plugin.Capability
	*verdict
	suite    *suite
	sandbox  *sandbox
	inputs   map[string]any
	canaries []canary
	// surface is that of the call in progress.
	surface plugin.Surface
	reach   reach
}

func (s *suite) newDrive(t testing.TB, c plugin.Capability) *drive {
	d := &drive{Capability: c, verdict: s.verdictOn(t, c.ID), suite: s}
	d.inputs, d.canaries = s.fixture.inputsFor(c)
	d.surface = d.surfaces()[0]
	return d
}

func (d *drive) run() {
	d.t.Helper()
	if !d.runnable() || !d.start() {
		return
	}
	// The next surface would only meet what a failing one left behind.
	for _, d.surface = range d.surfaces() {
		if d.check(d.call(d.inputs)); d.failed {
			break
		}
	}
	d.stop()
}

// start reports whether there is a process to call the handler in.
func (d *drive) start() bool {
	d.t.Helper()
	var err error
	d.sandbox, err = d.suite.newSandbox(d.Capability, d.inputs)
	if _, unguarded := errors.AsType[process.UnguardedError](err); err != nil && !unguarded {
		d.fail(ruleHandler, "it could not be run: %v", err)
	}
	return err == nil
}

func (d *drive) stop() {
	d.t.Helper()
	if err := d.sandbox.Stop(); err != nil {
		d.fail(ruleHandler, "%v", err)
	}
	for _, act := range d.sandbox.Guard.Acts() {
		d.note(ruleHandler, "as its process ended, something there %s: the test's clean-ups run under the guard too, "+
			"so set up what needs them in the function given to sdktest.WithInputs", attempt(act))
	}
}

func (d *drive) dry() bool { return d.Safety != plugin.Read }

func (d *drive) runnable() bool {
	d.t.Helper()
	if d.waives(RuleDryRun) || d.NoPreview && !d.dry() {
		d.reach = excused
		if !d.waives(RuleDryRun) {
			d.note(ruleHandler, "not run, since it is NoPreview")
		}
		return false
	}
	if d.suite.fixture.misfed[d.ID] {
		return false
	}
	var missing []string
	for _, f := range input.Missing(d.Capability, input.Sources{Caller: d.inputs}) {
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

func (d *drive) call(inputs map[string]any) observation {
	return d.sandbox.observe(process.Call{ID: d.ID, Surface: d.surface, DryRun: d.dry(), Inputs: inputs}, d.suite.timeout)
}
