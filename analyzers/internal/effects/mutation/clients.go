package mutation

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/command"
	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

func givesStored(what string) rule {
	return func(t *Table, call external.Call) (v external.Verdict) {
		if t.isLibrary(call.Package) {
			v = t.judgeLibrary(call)
		}
		v.Gives, v.GivesStored = what, true
		return v
	}
}

// vaultComputations are the endpoints that take a write and store nothing.
const vaultComputations = "rewrap sign verify hmac hash random datakey login lookup lookup-* capabilities capabilities-* audit-hash"

func vaultWrite(pathAt int) judge {
	return func(call external.Call) external.Verdict {
		for i, segment := range strings.Split(arg(call, pathAt).Text(), "/") {
			switch {
			case i > 0 && wordlist.Has("data metadata roles role", segment):
				return external.Changes("changes Vault (" + call.Name + ")") // the rest is a name
			case segment == "encrypt":
				return external.MayChange("encrypts with a Vault key, which creates the key if it is missing")
			case segment == "decrypt":
				return external.Verdict{Gives: "decrypted plaintext"}
			case wordlist.Has(vaultComputations, segment):
				return external.Verdict{}
			}
		}
		return external.Changes("changes Vault (" + call.Name + ")")
	}
}

// redisCommand holds back the verdict on a command that is only added to a pipeline.
func redisCommand(t *Table, call external.Call) external.Verdict {
	if !t.isLibrary(call.Package) {
		return unverified(call)
	}
	v := t.judgeLibrary(call)
	if from, ok := receiver(call).Source(); ok && wordlist.Has("Pipeline TxPipeline", from.Name) {
		return queued(v)
	}
	return v
}

func etcdCommit(call external.Call) (v external.Verdict) {
	steps := chain(call.Receiver)
	if len(steps) == 0 {
		return etcdOps(unknown{})
	}
	for _, step := range steps {
		if wordlist.Has("Then Else", step.Name) {
			v = worse(v, etcdOps(arg(step, 0).Elems()...))
		}
	}
	return v
}

func etcdOps(ops ...external.Value) (v external.Verdict) {
	for _, op := range ops {
		switch made, _ := op.Source(); made.Name {
		case "OpPut", "OpDelete":
			return removing(external.Changes("changes etcd ("+made.Name+")"), nameOf(made.Name))
		case "OpGet":
		default:
			v = external.MayChange("sends etcd an operation that may write")
		}
	}
	return v
}

func fetches(t *Table, call external.Call) external.Verdict {
	if t.isLibrary(call.Package) && t.operationOf(call).staysInside() {
		return external.Verdict{}
	}
	return external.Changes("fetches into a repository")
}

// aggregates finds the two stages that write a pipeline's result to a collection.
func aggregates(call external.Call) external.Verdict {
	for _, stage := range arg(call, 1).Elems() {
		members := stage.Members()
		if members["$out"] != nil || members["$merge"] != nil || slices.ContainsFunc(textsIn(stage, 2), func(key string) bool { return key == "$out" || key == "$merge" }) {
			return external.Changes("writes the result of an aggregation to a collection")
		}
	}
	return external.Verdict{}
}

// runsRemotely judges a line that the server gives to a shell.
func runsRemotely(call external.Call) external.Verdict {
	return command.Judge(command.Command{Argv: []string{"sh", "-c", arg(call, 0).Text()}})
}

// takesFragment goes by there being some known text, since a struct or a map in the same place is bound safely.
func takesFragment(call external.Call) external.Verdict {
	if fragment := arg(call, 0); strings.Trim(fragment.Text(), external.Hole) != "" || wordlist.Has("Order Group Table", call.Name) {
		return using(external.Verdict{}, external.Statement, fragment, "")
	}
	return external.Verdict{}
}
