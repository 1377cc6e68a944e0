package mutation

import (
	"fmt"
	"maps"
	"path"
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
	case state == on, op.isFaked(), op.isInMemory() && !op.reaches(isNetwork, false):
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
		value := op.param(i)
		if p.DryRun && !value.IsZero() {
			state = max(state, switchState(value.Field("DryRun")))
		}
		state = max(state, dryRunIn(value, 2))
	}
	for _, from := range chain(receiver(op.call)) {
		state = max(state, dryRunBy(from), op.recallSwitch(from))
		for _, a := range from.Args {
			state = max(state, dryRunIn(a, 2))
		}
	}
	return state
}

// rememberSwitch notes the switch in the options of a call that makes a client or a session.
// Options that are passed by pointer are forgotten once the library has had them.
func (op operation) rememberSwitch(v external.Verdict) external.Verdict {
	for i, p := range op.Params {
		if p.DryRun && v.Certainty == external.Harmless && !op.param(i).IsZero() {
			v.Remember = append(v.Remember, switchKey(op.call, switchState(op.param(i).Field("DryRun"))))
		}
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

// isReadOnly reports whether an option tells the library to open a store for reading only.
func (op operation) isReadOnly() bool {
	return slices.ContainsFunc(op.call.Args, func(options external.Value) bool {
		if readOnly := options.Members()["ReadOnly"]; readOnly != nil {
			return switchState(readOnly) == on
		}
		return slices.ContainsFunc(chain(options), func(from external.Call) bool {
			return from.Name == "WithReadOnly" && switchState(arg(from, 0)) == on
		})
	})
}

// makers returns the calls that made the receiver and the arguments, and those that made theirs.
func (op operation) makers() []external.Call {
	calls := []external.Call{op.call}
	for i := 0; i < len(calls) && len(calls) < 2*maxSources; i++ {
		for _, v := range append([]external.Value{receiver(calls[i])}, calls[i].Args...) {
			if from, ok := v.Source(); ok && !isStandard(from.Package) {
				calls = append(calls, from)
			} else if dynamic := v.Dynamic(); !ok && strings.Contains(dynamic, ".") {
				dot := strings.LastIndex(dynamic, ".")
				calls = append(calls, external.Call{Package: dynamic[:dot], Name: dynamic[dot+1:]})
			}
		}
	}
	return calls
}

func (op operation) isFaked() bool {
	return slices.ContainsFunc(append(chain(receiver(op.call)), op.call), func(from external.Call) bool { return path.Base(from.Package) == "fake" })
}

// isInMemory reports whether the operation is given a store in memory, and none on disk.
func (op operation) isInMemory() bool {
	makers := op.makers()
	return slices.ContainsFunc(makers, makesMemoryStore) && !slices.ContainsFunc(makers, func(from external.Call) bool {
		return (path.Base(from.Package) == "osfs" || strings.HasSuffix(from.Name, "OsFs")) && !isScratch(arg(from, 0))
	})
}

func makesMemoryStore(from external.Call) bool {
	if strings.HasSuffix(from.Name, "InMemory") && len(from.Args) == 1 && from.Args[0].IsZero() {
		return false
	}
	return wordlist.Has("memfs memory memdb", path.Base(from.Package)) || wordlist.Has("*MemMapFs *InMemory NewMem NewMemStorage NewMemFS", from.Name) ||
		opensWith(from, func(source string) bool {
			return wordlist.Has(":memory:* file::memory:*", source) || strings.Contains(source, "mode=memory")
		})
}

func opensWith(from external.Call, matches func(string) bool) bool {
	return slices.ContainsFunc(from.Args, func(a external.Value) bool { return matches(a.Text()) })
}

// staysInside reports whether the files that the operation does not name are in memory, or in a temporary directory of the handler's.
func (op operation) staysInside() bool {
	return op.isInMemory() || slices.ContainsFunc(op.makers(), func(from external.Call) bool {
		return from.Type == "" && opensWith(from, func(path string) bool { return isUnder(external.Scratch, path) })
	})
}
