package sdktest

import (
	"errors"
	"slices"
	"time"

	"github.com/rtakit/rta/internal/sdk/input"
	"github.com/rtakit/rta/sdktest/internal/address"
	"github.com/rtakit/rta/sdktest/internal/generate"
	"github.com/rtakit/rta/sdktest/internal/guard"
	"github.com/rtakit/rta/sdktest/internal/process"
)

const (
	// patienceWithMeasures is when a call is cancelled whose generated number or duration may ask for long work.
	patienceWithMeasures = 100 * time.Millisecond
	maxMemory            = 1 << 30
)

// fault is the first thing that went wrong in a trial, or the zero value.
type fault struct {
	// kind is the same for two faults that differ only in their particulars.
	kind    string
	hung    bool
	message string
}

func (f fault) like(other fault) bool { return f.kind == other.kind && f.hung == other.hung }

func (d *drive) generator() generate.Generator {
	return generate.Generator{Capability: d.Capability, Dir: d.suite.fixture.dir}
}

// completed adds to a case the required inputs that the test does not give.
func (d *drive) completed(c generate.Case) generate.Case {
	return c.Over(d.generator().Plain(input.Missing(d.Capability, input.Sources{Caller: d.inputs})))
}

// try runs the handler on a generated case. Any answer will do that gives no secret away.
func (d *drive) try(c generate.Case, timeout time.Duration) fault {
	d.t.Helper()
	// Such inputs are not for a handler that nothing can stop.
	if !d.start() || d.suite.unguarded != "" {
		return fault{}
	}
	o := d.sandbox.attend(d.trialCall(c), timeout)
	if d.sandbox.Guard.Touched() {
		o.changes = d.sandbox.changes()
	}
	o.acts = slices.DeleteFunc(o.acts, func(act guard.Act) bool { return act.Kind == guard.Connection && d.redirects(c) })
	judged := *d
	judged.verdict = d.held()
	judged.checkEffects(o)
	if o.Refusal == "" && judged.checkReturned(o) && o.View != nil {
		judged.checkGeneratedSecrets(c, o.View)
	}
	judged.first.hung = errors.Is(o.err, process.ErrHung)
	return *judged.first
}

func (d *drive) trialCall(c generate.Case) process.Call {
	call := d.callWith(d.completed(c).Over(d.inputs))
	call.MaxMemory = maxMemory
	for name := range c {
		if f, _ := d.Input(name); generate.Measures(f) {
			call.CancelAfter = patienceWithMeasures
		}
	}
	return call
}

// redirects reports whether the case changes an input that may say where the handler connects.
func (d *drive) redirects(c generate.Case) bool {
	for name := range d.completed(c) {
		if f, _ := d.Input(name); f.Local || f.Type.Sensitive() || len(address.Named(d.Inputs, map[string]any{name: d.inputs[name]})) > 0 {
			return true
		}
	}
	return false
}

func (d *drive) reportFault(c generate.Case, f fault) {
	d.t.Helper()
	d.fail(RuleGenerated, "with these inputs, which sdktest.WithInputs takes as they stand:\n\t%s\n%s", d.generator().Spell(d.completed(c)), f.message)
}
