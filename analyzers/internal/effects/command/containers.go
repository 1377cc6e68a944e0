package command

import "slices"

const (
	dockerListFlags = "-f --filter --format -n --last --type --since --until"
	dockerExecFlags = "-e --env --env-file -u --user -w --workdir --detach-keys --index"
	dockerRunFlags  = dockerExecFlags + ` -v --volume --volumes-from --mount --tmpfs -p --publish --expose --name --network --net --network-alias -h --hostname
		-l --label -m --memory --memory-swap -c --cpus --cpu-shares --cpuset-cpus -a --attach --entrypoint --platform --pull --restart --runtime --add-host --dns
		--cap-add --cap-drop --security-opt --device --gpus --group-add --ipc --pid --uts --userns --pids-limit --shm-size --ulimit --sysctl --log-driver --log-opt --stop-*`
)

// containerVerbs stand at the top, and after the kind of object.
var containerVerbs = []form{
	reads("ps ls list images inspect info version history events search df show exists services").values(dockerListFlags),
	reads("logs").values("-n --tail --since --until"),
	reads("top stats port diff wait"),
	reads("save export").writing("--output -o"),
	reads("exec").values(dockerExecFlags).inOrder().beware("--privileged").carrying(enters),
	either("run", may("").given("--rm"), does("")).values(dockerRunFlags).inOrder().beware("--volume").carrying(starts),
	either("cp", reads("").when(endsWithDash), does("").on(lastOperand)),
	deletes("rm rmi remove"),
	destroys("prune reset"),
	does(`create start stop restart kill pause unpause rename update commit build bake pull push tag untag load import login logout connect disconnect
		deploy scale rollback init join leave install upgrade enable disable set use promote demote annotate`),
}

func endsWithDash(a arguments) bool {
	return len(a.operands) > 1 && a.operands[len(a.operands)-1].text == "-"
}

// compose is also a program of its own, whose other implementations differ in their flags.
func compose(names string) form {
	return group(names, slices.Concat([]form{
		reads("config convert").values("--format").writing("--output -o"),
		reads("volumes"),
		does("up watch publish"),
		deletes("down").recursing("-v --volumes"),
	}, containerVerbs)...).leads("-f --file -p --project-name --project-directory --profile --env-file --ansi --progress --parallel").dry("--dry-run").helpful()
}

var containerTools = []form{
	group("docker podman nerdctl", slices.Concat([]form{
		compose("compose"),
		group("volume", append([]form{destroys("rm remove")}, containerVerbs...)...),
		group("buildx", append([]form{reads("du"), group("imagetools", reads("inspect"), does("create"))}, containerVerbs...)...),
		group("container image network system builder context manifest secret config service stack node swarm plugin pod machine", containerVerbs...),
	}, containerVerbs)...).leads("-H --host -c --context --config -l --log-level --tlscacert --tlscert --tlskey --connection --url --root --identity -n --namespace --address").helpful(),
	compose("docker-compose podman-compose"),
	group("crictl", slices.Concat([]form{reads("pods inspecti inspectp statsp imagefsinfo"), deletes("rmp"), does("runp stopp")}, containerVerbs)...).
		leads("-r --runtime-endpoint -i --image-endpoint -c --config -t --timeout"),
	group("skopeo crane", reads("inspect list-tags ls digest manifest config catalog version"), does("copy cp sync push tag login logout"), deletes("delete")),
}
