package command

import "github.com/rtakit/rta/analyzers/internal/effects/external"

const (
	shells = "sh bash dash zsh ksh ash"
	// dryRunFlags are honoured whatever the program.
	dryRunFlags  = "--dry-run --dryrun --dry_run -dry-run --server-dry-run --simulate --noop"
	commandVerbs = "rm rmi remove delete del destroy purge prune drop create apply patch put push upload install uninstall upgrade stop start restart kill revoke"
)

var wrappers = []wrapper{
	{names: "sudo doas", valued: "-u --user -g --group -p -C -D -h"},
	{names: "env", valued: "-u --unset -C --chdir"},
	{names: "nice ionice nohup time exec stdbuf setsid xargs", valued: "-n -c -I -P -L -d"},
	{names: "timeout", valued: "-s --signal -k --kill-after", operands: 1},
}

// does is a form that mutates, may is one that often does, and reads is an exception to the forms after it.
func does(path ...string) form  { return form{path: path, certainty: external.Certain} }
func may(path ...string) form   { return form{path: path, certainty: external.Possible} }
func reads(path ...string) form { return form{path: path} }

func (f form) given(flags string) form  { f.with = flags; return f }
func (f form) except(flags string) form { f.unless = flags; return f }
func (f form) taking(operands int) form { f.operands = operands; return f }
func (f form) on(touches extent) form   { f.touches = touches; return f }
func (f form) here() form               { return f.on(workingDirectory) }

const gitListing = "-l --list -v --verify -a --all -r --remotes --contains --no-contains --merged --no-merged --points-at --show-current -n*"

var programs = []program{
	{names: "rm rmdir unlink shred mv mkdir touch truncate", valued: "-m --mode -s --size", forms: []form{does().on(everyOperand)}},
	{names: "tee", forms: []form{does().taking(1).on(everyOperand)}},
	{names: "cp ln install chmod chown chgrp scp", forms: []form{does().on(lastOperand)}},
	{names: "rsync", valued: "-e", forms: []form{does().taking(2).except("-n --list-only").on(lastOperand)}},
	{names: "sed", valued: "-e -f", forms: []form{does().given("-i --in-place").on(lastOperand)}},
	{names: "find", forms: []form{does().given("-delete").on(firstOperand)}},
	{names: "kill pkill killall", forms: []form{does().except("-0 -l -L")}},
	{names: "reboot shutdown poweroff halt umount useradd userdel usermod groupadd groupdel createdb dropdb createuser dropuser", forms: []form{does()}},
	{names: "pg_restore", valued: "-d -f -h -p -U -j -n -t -F", forms: []form{does().given("-d --dbname").except("-l --list")}},
	{names: "pg_dump pg_dumpall", valued: "-f --file", payload: writesFileIn("-f --file")},
	{names: "mysqldump mariadb-dump", valued: "-r --result-file", payload: writesFileIn("-r --result-file")},
	{names: "psql", valued: "-c --command -d -h -p -U -v -f -F", payload: sqlIn("-c --command")},
	{names: "mysql mariadb", valued: "-e --execute -h -P -u -D", payload: sqlIn("-e --execute")},
	{names: "curl", valued: "-X --request -H -d -o -u -T -F -A -w -m", payload: curlRequest},
	{names: "cat echo printf grep rg ls stat test head tail man which awk jq"},

	{names: "git", valued: "-C -c --git-dir --work-tree --namespace -m --sort --format --file", chdir: "-C --git-dir", forms: []form{
		does("push").except("-n"),
		does("clone").taking(2).on(lastOperand),
		does("init").on(lastOperand),
		does("add rm mv clean prune").except("-n").here(),
		does("apply").except("--check --stat --numstat --summary").here(),
		does("clone commit merge rebase reset revert restore checkout switch cherry-pick pull am gc repack update-ref").here(),
		does("tag").given("-d --delete -a -s -m").here(),
		does("branch").given("-d -D --delete -m -M --move -u --set-upstream-to --unset-upstream").here(),
		does("tag branch").taking(1).except(gitListing).here(),
		reads("stash", "list show create"),
		may("stash", external.Hole).here(),
		does("stash").here(),
		does("remote", "add remove rm rename set-url set-head prune").except("-n").here(),
		does("worktree submodule notes reflog", "add remove move prune update deinit append edit expire delete").except("-n").here(),
		reads("config", "get list"),
		does("config", "set unset").here(),
		does("config").given("--add --unset --unset-all --replace-all --remove-section --rename-section").here(),
		does("config").taking(2).except("--get* --type --default -f --blob").here(),
		may("fetch").here(),
	}},
	{names: "docker podman nerdctl", valued: "-H --host --context -c --config --log-level -l --connection --url --namespace --tlscacert --tlscert --tlskey -f --file -p --project-name --project-directory --profile --env-file", forms: []form{
		may("run").given("--rm"),
		does("rm rmi create run start stop restart kill pause unpause rename update commit build pull push tag load import login logout"),
		may("container compose", "run").given("--rm"),
		does("container image volume network system builder buildx compose context secret config service stack node swarm plugin pod",
			"rm remove prune create run start stop restart kill pause unpause rename update commit build pull push tag load import connect disconnect up down deploy scale rollback init join leave install enable disable use"),
	}},
	{names: "docker-compose podman-compose", valued: "-f --file -p --project-name --project-directory --profile --env-file", forms: []form{
		does("up down rm create start stop restart kill pause unpause build pull push"),
	}},
	{names: "kubectl oc", valued: "-n --namespace --context --kubeconfig --cluster --user -s --server --token --as --as-group --request-timeout -v -o --output -f --filename -l --selector", chdir: "--kubeconfig", forms: []form{
		reads("apply", "view-last-applied"),
		does("label annotate set").except("--list --local"),
		does("create apply delete replace patch edit scale autoscale expose run drain cordon uncordon taint").except("--local"),
		does("rollout", "restart undo pause resume"),
		does("certificate", "approve deny"),
		does("config", "set set-* unset use-context use delete-* rename-context").here(),
		does("auth", "reconcile"),
	}},
	{names: "helm", valued: "-n --namespace --kube-context --kubeconfig --registry-config --repository-config", forms: []form{
		does("install upgrade uninstall delete del un rollback push"),
		does("repo plugin", "add remove rm install uninstall"),
	}},
	{names: "systemctl", valued: "-H --host -M --machine -t --type -p --property --state", forms: []form{
		does("start stop restart reload try-restart reload-or-restart kill enable disable reenable mask unmask isolate daemon-reload set-property reset-failed reboot poweroff halt"),
	}},
	{names: "service", forms: []form{does("*", "start stop restart reload")}},
	{names: "launchctl", forms: []form{does("load unload start stop bootstrap bootout kickstart enable disable remove")}},
	{names: "terraform tofu", forms: []form{
		does("apply destroy import taint untaint force-unlock"),
		does("state workspace", "rm mv push new delete"),
	}},
	{names: "apt apt-get dnf yum apk brew pip pip3 npm", valued: "-o --prefix", forms: []form{
		does("install add remove uninstall del purge upgrade autoremove publish unpublish").except("-s -n --just-print --assumeno"),
	}},
	{names: "aws", valued: "--profile --region --endpoint-url --output --query", forms: []form{
		does("s3", "rm mv mb rb"),
		does("s3", "cp sync").on(lastOperand),
		does("*", "create-* delete-* put-* update-* terminate-* modify-* attach-* detach-* run-instances start-instances stop-instances reboot-*"),
	}},
	{names: "gh", valued: "-R --repo", forms: []form{
		does("pr issue release repo secret variable label gist", "create delete edit close reopen merge comment upload set"),
	}},
}
