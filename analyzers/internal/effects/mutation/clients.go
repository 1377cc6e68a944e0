package mutation

import (
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
)

// vaultComputations are the endpoints that take a write and store nothing.
const vaultComputations = "encrypt decrypt rewrap sign verify hmac hash random datakey login lookup lookup-* capabilities capabilities-* audit-hash"

func vaultWrite(pathAt int) judge {
	return func(call external.Call) external.Verdict {
		for i, segment := range strings.Split(arg(call, pathAt).Text(), "/") {
			if i > 0 && matches("data metadata", segment) {
				break // the rest is a secret's name
			}
			if matches(vaultComputations, segment) {
				return external.Verdict{}
			}
		}
		return external.Changes("changes Vault (" + call.Name + ")")
	}
}

func redisWrite(call external.Call) external.Verdict { return redisCommand(call, call.Name) }

// redisDo finds the method that a command, or a command and its subcommand, would be.
func redisDo(call external.Call) external.Verdict {
	words := append(wordsOf(arg(call, 1)), "", "")
	command := strings.ToUpper(words[0])
	if matches("CONFIG CLIENT ACL CLUSTER SCRIPT FUNCTION SLOWLOG", command) {
		command += " " + strings.ToUpper(words[1])
	}
	if hasHole(command) || !matches(strings.ToUpper(redisWrites), strings.ReplaceAll(command, " ", "")) {
		return external.Verdict{}
	}
	return redisCommand(call, command)
}

func redisCommand(call external.Call, command string) external.Verdict {
	v := external.Changes("writes to Redis (" + command + ")")
	if from, ok := call.Receiver.Source(); ok && matches("Pipeline TxPipeline", from.Name) {
		return queued(v)
	}
	return v
}

func etcdDo(call external.Call) external.Verdict { return etcdOps(arg(call, 1)) }

func etcdCommit(call external.Call) (v external.Verdict) {
	for _, step := range chain(call.Receiver) {
		if matches("Then Else", step.Name) {
			v = worse(v, etcdOps(arg(step, 0).Elems()...))
		}
	}
	return v
}

func etcdOps(ops ...external.Value) (v external.Verdict) {
	for _, op := range ops {
		switch made, _ := op.Source(); made.Name {
		case "OpPut", "OpDelete":
			return external.Changes("changes etcd (" + made.Name + ")")
		case "OpGet":
		default:
			v = external.MayChange("sends etcd an operation that may write")
		}
	}
	return v
}

func kubeWrite(optionsAt int) judge {
	return func(call external.Call) external.Verdict { return unlessDryRun(call, arg(call, optionsAt)) }
}

func kubeEvict(call external.Call) external.Verdict {
	return unlessDryRun(call, arg(call, 1).Field("DeleteOptions"))
}

// unlessDryRun passes a call whose options ask the API server to store nothing.
func unlessDryRun(call external.Call, options external.Value) external.Verdict {
	v := external.Changes("changes a Kubernetes object (" + call.Name + ")")
	switch modes := options.Field("DryRun"); {
	case options.IsZero() || modes.IsZero():
		return v
	case modes.Known():
		return external.Verdict{}
	}
	return doubted(v)
}
