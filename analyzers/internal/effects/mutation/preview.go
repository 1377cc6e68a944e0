package mutation

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/library"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

// setting is the state of a library's dry-run switch.
type setting int

const (
	off setting = iota
	maybeOn
	on
)

// unlessPreviewed passes a change that the library is told not to make, or makes to a fake.
func (op operation) unlessPreviewed(v external.Verdict) external.Verdict {
	if v.Certainty == external.Harmless {
		return v
	}
	switch state := op.dryRun(); {
	case state == on, op.isFaked(), op.isInMemory() && !op.reaches(isNetwork, false) && !wordlist.Has("push upload publish send", nameOf(op.call.Name).Verb):
		return excused(v)
	case wordlist.Has("clone pull", nameOf(op.call.Name).Verb) && op.staysInside():
		return excused(v) // these write at the near end only
	case state == maybeOn:
		return doubted(v)
	}
	return v
}

func isNetwork(fn library.Func) bool { return isRemotePrimitive(fn) && !isSQL(fn) }

// dryRun looks for the switch in the arguments, on the receiver, and in the calls that made the receiver.
func (op operation) dryRun() (state setting) {
	for i, p := range op.Params {
		state = max(state, switchOf(op.param(i), p), dryRunIn(op.param(i), 2))
	}
	for _, from := range chain(receiver(op.call)) {
		state = max(state, dryRunBy(from), op.recallSwitch(from))
		for _, a := range from.Args {
			state = max(state, dryRunIn(a, 2))
		}
	}
	return state
}

// switchOf reads the switches among the fields of the receiver or an argument.
func switchOf(value external.Value, p library.Param) (state setting) {
	if len(p.Switches) == 0 || value.IsZero() {
		return off
	}
	for _, name := range p.Switches {
		if field := value.Field(name); !isAsMade(field) {
			state = max(state, switchState(field))
		}
	}
	return state
}

// isAsMade reports whether a switch is as a constructor left it, which is off unless that call asked for a dry run.
func isAsMade(field external.Value) bool {
	from, ok := field.Source()
	return ok && from.Type == "" && strings.HasPrefix(from.Name, "New")
}

// rememberSwitch notes the switch in the options of a call that makes a client or a session.
// Options that are passed by pointer are forgotten once the library has had them.
func (op operation) rememberSwitch(v external.Verdict) external.Verdict {
	state, hasSwitch := off, op.Switched && op.call.Type == ""
	for i, p := range op.Params[1:] {
		state, hasSwitch = max(state, switchOf(op.param(i+1), p), dryRunIn(op.param(i+1), 2)), hasSwitch || len(p.Switches) > 0
	}
	if hasSwitch && v.Certainty == external.Harmless {
		v.Remember = append(v.Remember, switchKey(op.call, state))
	}
	return v
}

func switchKey(call external.Call, state setting) string {
	return fmt.Sprint("dry-run switch of ", funcOf(call), " is ", state)
}

// recallSwitch is sure only if every such call on the path had the switch on.
func (op operation) recallSwitch(from external.Call) setting {
	was := func(state setting) bool { return op.call.Recalls != nil && op.call.Recalls(switchKey(from, state)) }
	switch {
	case was(maybeOn), was(on) && was(off):
		return maybeOn
	case was(on):
		return on
	}
	return off
}

// dryRunIn reads a struct of options, an option, or a list of them.
func dryRunIn(v external.Value, depth int) (state setting) {
	if name := v.Variable(); strings.HasPrefix(name[strings.LastIndex(name, ".")+1:], "DryRun") {
		return on
	}
	if from, ok := v.Source(); ok {
		state = dryRunBy(from)
	}
	members := v.Members()
	for _, name := range slices.Sorted(maps.Keys(members)) {
		if strings.HasPrefix(name, "DryRun") || name == "ValidateOnly" {
			state = max(state, switchState(members[name]))
		} else if strings.HasSuffix(name, "Options") && depth > 0 {
			state = max(state, dryRunIn(members[name], depth-1))
		}
	}
	if len(members) == 0 && depth == 2 && v.Known() {
		for _, option := range v.Elems() {
			state = max(state, dryRunIn(option, depth-1))
		}
	}
	return state
}

// dryRunBy reads a call such as NewDryRunClient(c) or WithDryRun(true).
func dryRunBy(call external.Call) setting {
	switch {
	case call.Package == "gorm.io/gorm" && call.Name == "ToSQL": // it hands its callback a dry-run session
		return on
	case !strings.Contains(call.Name, "DryRun"):
		return off
	case len(call.Args) == 1 && !strings.HasPrefix(call.Name, "New"):
		return switchState(call.Args[0])
	}
	return on
}

func switchState(v external.Value) setting {
	if from, ok := v.Source(); ok && len(from.Args) == 1 && wordlist.Has("Bool BoolPtr Ptr To ToPtr", from.Name) {
		v = from.Args[0]
	}
	switch {
	case v.IsZero(), wordlist.Has("none false", v.Text()):
		return off
	case v.Known():
		return on
	}
	return maybeOn
}
