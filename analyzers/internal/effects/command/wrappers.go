package command

import "strings"

// wrappers run another command, a script or code.
var wrappers = []form{
	reads("sh bash dash zsh ksh ash").values("-o -O --rcfile --init-file").inOrder().carrying(shellScript),
	reads("eval").inOrder().carrying(joinsScript),
	reads("watch").values("-n --interval").inOrder().carrying(joinsScript),
	reads("trap").inOrder().carrying(func(r resolved) []payload {
		return []payload{{script: strings.Join(r.words(0)[:min(len(r.operands), 1)], "")}}
	}),
	either("sudo doas", does("").given("-e --edit"), reads("").given("-l --list -v --validate"), opaque("").given("-i -s --login --shell").carrying(wraps(0)), reads("").carrying(wraps(0))).
		values("-u --user -g --group -p --prompt -C --close-from -D --chdir -h --host -R --chroot -T --command-timeout -U -r -t").in("-D --chdir").inOrder(),
	either("su runuser", reads("").given("-c --command"), reads("").given("-u --user").carrying(wraps(0))).values("-s --shell -g --group -u --user").running("-c --command"),
	reads("env").values("-u --unset -C --chdir").running("-S --split-string").in("-C --chdir").inOrder().carrying(wraps(0)),
	either("command", reads("").given("-v -V"), reads("").carrying(wraps(0))).inOrder(),
	reads("nohup setsid builtin busybox").inOrder().carrying(wraps(0)),
	reads("exec").values("-a").inOrder().carrying(wraps(0)),
	reads("nice").values("-n --adjustment").inOrder().carrying(wraps(0)),
	either("ionice", may("").given("-p -P -u --pid"), reads("").carrying(wraps(0))).values("-c --class -n --classdata").inOrder(),
	reads("stdbuf").values("-i -o -e --input --output --error").inOrder().carrying(wraps(0)),
	reads("time").values("-f --format").writing("-o --output").inOrder().carrying(wraps(0)),
	reads("timeout").values("-s --signal -k --kill-after").inOrder().carrying(wraps(1)),
	reads("sshpass").values("-p -f -d -P").inOrder().carrying(wraps(0)),
	reads("chroot").values("--userspec --groups").inOrder().carrying(enters),
	reads("xargs").values("-a --arg-file -d --delimiter -E -I -L -n --max-args -P --max-procs -s --max-chars").attaches("-e -i -l").inOrder().carrying(xargsCommand),
	{names: "ssh", carries: sshScript, traits: traits{valued: "-B -b -c -D -e -F -I -i -J -L -l -m -O -o -p -Q -R -S -W -w", outputs: "-E", risky: "-oProxyCommand", flagsEnd: 2}},

	either("python python2* python3*", reads("").given("-m=pip").carrying(pipModule), opaque("")).values("-c -m -W -X").inOrder().carrying(interprets("-c -m")),
	opaque("node nodejs").values("-e --eval -p --print -r --require").inOrder().carrying(interprets("-e --eval -p --print")),
	either("perl ruby", does("").given("-i").on(everyOperand), opaque("")).values("-e -E -I").attaches("-i -M -m -F -r").inOrder().carrying(interprets("-e -E")),
	opaque("php").values("-r -d -c").inOrder().carrying(interprets("-r")),
	opaque("osascript lua Rscript").values("-e -l").inOrder().carrying(interprets("-e")),
	opaque("pwsh powershell").long().values("-c -Command -command").inOrder().carrying(interprets("-c -Command -command")),
	opaque("mongosh mongo").values("--eval").carrying(func(r resolved) []payload {
		return []payload{{code: strings.Join(append(r.valuesOf("--eval"), r.Stdin), "\n")}}
	}),
}

func pipModule(r resolved) []payload {
	return []payload{{argv: append([]string{"pip"}, r.words(0)...)}}
}
