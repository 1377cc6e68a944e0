package sdktest

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/rtakit/rta/internal/sdk/input"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdktest/internal/process"
)

// drive runs one capability's handler and judges what it does.
type drive struct {
	plugin.Capability
	*verdict
	suite   *suite
	sandbox *sandbox
	inputs  map[string]any
	// canaries holds the secrets that the suite made up, by input.
	canaries map[string]string
	// surface is that of the call in progress.
	surface plugin.Surface
	reach   reach
	// real is set for a Write that is run without DryRun.
	real bool
}

func (s *suite) newDrive(t testing.TB, c plugin.Capability) *drive {
	d := &drive{Capability: c, verdict: s.verdictOn(t, c.ID), suite: s}
	d.inputs, d.canaries = s.fixture.inputsFor(c)
	d.surface = d.surfaces()[0]
	return d
}

func (d *drive) run() {
	d.t.Helper()
	if !d.mayRun() {
		return
	}
	defer d.stop()
	if d.hasInputs() && d.start() {
		d.runOnEachSurface()
	}
	if !d.failed {
		d.surface = d.surfaces()[0]
		d.tryGenerated()
	}
}

func (d *drive) runOnEachSurface() {
	d.t.Helper()
	for _, d.surface = range d.surfaces() {
		if d.check(d.call(d.inputs)); d.failed { // The next would only meet what this one left behind.
			return
		}
	}
}

// start reports whether there is a process to call the handler in, and starts one if need be.
func (d *drive) start() bool {
	d.t.Helper()
	if d.sandbox != nil && !d.sandbox.Ended() {
		return true
	}
	var err error
	d.sandbox, err = d.suite.newSandbox(d.Capability, d.inputs)
	if _, unguarded := errors.AsType[process.UnguardedError](err); err != nil && !unguarded {
		d.fail(ruleHandler, "it could not be run: %v", err)
	}
	return err == nil
}

func (d *drive) stop() {
	d.t.Helper()
	if d.sandbox == nil {
		return
	}
	for _, act := range d.sandbox.Guard.Acts() { // Something outlasted the wait for it.
		d.checkAct(act)
	}
	if err := d.sandbox.Stop(); err != nil {
		d.fail(ruleHandler, "%v", err)
	}
	for _, act := range d.sandbox.Guard.Acts() {
		d.note(ruleHandler, "as its process ended, something there %s: the test's clean-ups run under the guard too, "+
			"so set up what needs them in the function given to sdktest.WithInputs", attempt(act))
	}
}

func (d *drive) dry() bool { return d.Safety != plugin.Read && !d.real }

func (d *drive) mayRun() bool {
	d.t.Helper()
	if d.waives(RuleDryRun) || d.NoPreview && !d.dry() {
		d.reach = excused
		if !d.waives(RuleDryRun) {
			d.note(ruleHandler, "not run, since it is NoPreview")
		}
		return false
	}
	return !d.suite.fixture.misfed[d.ID]
}

func (d *drive) hasInputs() bool {
	d.t.Helper()
	var missing []string
	for _, f := range input.Missing(d.Capability, input.Sources{Caller: d.inputs}) {
		missing = append(missing, fmt.Sprintf("%q", f.Name))
	}
	if len(missing) > 0 {
		d.unchecked("it could not start without " + strings.Join(missing, " and "))
	}
	return len(missing) == 0
}

// surfacesOf puts the agent's first, since more is asked of an answer there.
func surfacesOf(c plugin.Capability) []plugin.Surface {
	if c.HumanOnly {
		return []plugin.Surface{plugin.SurfaceCLI, plugin.SurfaceTUI}
	}
	return []plugin.Surface{plugin.SurfaceMCP, plugin.SurfaceCLI, plugin.SurfaceTUI}
}

func (d *drive) surfaces() []plugin.Surface {
	if !d.dry() {
		return surfacesOf(d.Capability)[:1]
	}
	return surfacesOf(d.Capability)
}

// subject names the call in progress.
func (d *drive) subject() string {
	if d.dry() {
		return fmt.Sprintf("its dry run on the %s surface", d.surface)
	}
	return fmt.Sprintf("its run on the %s surface", d.surface)
}

func (d *drive) call(inputs map[string]any) observation {
	return d.sandbox.observe(d.callWith(inputs), d.suite.timeout)
}

func (d *drive) callWith(inputs map[string]any) process.Call {
	return process.Call{ID: d.ID, Surface: d.surface, DryRun: d.dry(), Inputs: inputs}
}
