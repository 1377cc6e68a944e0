// Package call is the one way into a capability, for every surface: resolve
// the inputs, check them, gate, run, mask, record.
package call

import (
	"context"

	"github.com/rtakit/rta/internal/host/catalog"
	"github.com/rtakit/rta/internal/host/gate/roots"
	"github.com/rtakit/rta/internal/sdk/secrets"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// The codes of the pipeline's own errors.
const (
	CodeUnknown  = "core.capability.unknown"
	CodeConfirm  = "core.confirm.required"
	CodeCanceled = "core.canceled"
	CodeNoGate   = "core.gate.missing"
	CodeRecord   = "core.record.failed"
)

// Caller says who is calling.
type Caller struct {
	Surface plugin.Surface
	// Agent is the name the MCP server was given.
	Agent string
	// Remote says that the caller may be on another machine.
	Remote bool
}

// Human reports whether the caller is a person. Any other caller is gated.
func (c Caller) Human() bool { return c.Surface == plugin.SurfaceCLI || c.Surface == plugin.SurfaceTUI }

// Sees reports whether the capability exists, as far as this caller can tell.
func (c Caller) Sees(capability plugin.Capability) bool {
	hidden := capability.HumanOnly && !c.Human() || capability.HostSpecific && c.Remote
	return !hidden
}

// Request is a call as a surface received it.
type Request struct {
	Caller
	ID string
	// Given holds the caller's inputs by name: Go or JSON values, or input.Text.
	Given   map[string]any
	Profile string
	DryRun  bool
	// Yes says that a person has confirmed the call.
	Yes bool
	// Progress, if set, is given the call's reports, masked and one at a time, until the call returns.
	Progress func(plugin.Progress)
	// Turn, if set, is waited for before the result comes into memory: before a
	// built-in's handler runs, or when a plugin has its answer ready.
	Turn func(ctx context.Context, builtin bool) error
}

// Call is a request whose inputs are resolved and checked.
type Call struct {
	Request
	// Entry is zero in the record of a call to a capability that the caller cannot see.
	Entry catalog.Entry
	// Values is what the handler will get, secrets included. It is nil in the
	// record of a call whose inputs were refused.
	Values map[string]any
	// Basis is what the gate admitted the call on.
	Basis string

	roots *roots.Roots
}

// NeedsConfirmation reports whether Run will refuse the call until Yes is set.
func (c *Call) NeedsConfirmation() bool {
	return c.Human() && c.Entry.Safety == plugin.Destructive && !c.DryRun && !c.Yes
}

// Where returns the words that name the call's profile, if that has any bearing on it.
func (c *Call) Where() string {
	if !c.Entry.TakesProfile() {
		return ""
	}
	return InProfile(c.Profile)
}

// Masked returns Values with every secret masked, a URL's password included.
func (c *Call) Masked() map[string]any { return secrets.MaskValues(c.Entry.Capability, c.Values) }

// Shown returns the inputs for a person to confirm: in declared order, secrets masked.
func (c *Call) Shown() view.KeyValue {
	var shown view.KeyValue
	masked := c.Masked()
	for _, f := range c.Entry.AllInputs() {
		if value, ok := masked[f.Name]; ok {
			shown.Pairs = append(shown.Pairs, view.Pair{Key: f.Name, Value: Spell(value)})
		}
	}
	return shown
}

// Gate decides on each call that is not a person's.
type Gate interface {
	// Admit returns an error to refuse the call. It may block, and it may replace
	// an entry of c.Values, such as a path by the one that it checked.
	Admit(ctx context.Context, c *Call) (Permit, error)
}

// Permit is a gate's yes.
type Permit struct {
	// Basis says what allowed the call, for the record.
	Basis string
	// Refund, if set, gives back what Admit spent on a call that then did not run.
	Refund func()
	// Roots holds a built-in that goes on from a path, through its context.
	Roots *roots.Roots
}

// Recorder keeps the record of calls that are not a person's.
type Recorder interface {
	// Starting comes after the gate and before the handler. An error refuses the call.
	Starting(c *Call) error
	// Finished comes once for every call, also one refused before Starting.
	// The failure is nil for a success, and holds no secret input.
	Finished(c *Call, outcome Outcome, failure *view.Error)
}

// Outcome is how a call ended.
type Outcome string

// A call is Refused when its handler did not run, or itself declined.
const (
	Ran     Outcome = "ran"
	Failed  Outcome = "failed"
	Refused Outcome = "refused"
)
