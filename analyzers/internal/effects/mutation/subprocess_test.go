package mutation

import (
	"reflect"
	"strings"
	"testing"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
)

// commandCases maps a command line to what it certainly does.
var commandCases = map[string]string{
	"rm -rf ?":                                   "`rm`",
	"/bin/mv TMP ?":                              "`mv`",
	"sudo -u root env A=b timeout 5 rm x":        "`rm`",
	"sed -i s/a/b/ ?":                            "`sed`",
	"docker --context prod rm -- ?":              "`docker rm`",
	"?/podman --context=? container prune -f":    "`podman container prune`",
	"docker compose -f ? up -d":                  "`docker compose up`",
	"kubectl -n get delete pod ?":                "`kubectl delete`",
	"kubectl apply -f - --dry-run=none":          "`kubectl apply`",
	"kubectl delete pod ? --grace-period=?":      "`kubectl delete`",
	"kubectl rollout restart deploy/?":           "`kubectl rollout restart`",
	"git -C ? commit -n -m ?":                    "`git commit`",
	"git -C TMP push":                            "`git push`",
	"git tag -a ? -m ?":                          "`git tag`",
	"git branch ?":                               "`git branch`",
	"git config user.name ?":                     "`git config`",
	"git stash":                                  "`git stash`",
	"git rm -- --dry-run":                        "`git rm`",
	"helm --kube-context ? upgrade --install ?":  "`helm upgrade`",
	"systemctl --user restart ?":                 "`systemctl restart`",
	"aws --region ? ec2 terminate-instances --x": "`aws ec2 terminate-instances`",
}

var (
	doubtfulCommands = []string{
		"? delete ?", "mytool queue purge", "git ? rm x", "kubectl delete pod x --?", "docker run --rm ?", "curl -d ? ?", "git fetch", "git stash ?",
	}
	harmlessCommands = []string{
		"", "?", "rm -rf TMP", "cp ? TMP", "tee", "sed -n p ?", "kill -0 ?", "grep delete ?", "rsync -avn ? ?", "sudo", "find TMP -name x -delete",
		"docker ps --filter rm", "docker container inspect rm", "docker logs -f stop", "docker rm --help",
		"kubectl auth can-i delete pods", "kubectl -n delete get pods", "kubectl rollout status ?", "kubectl config view",
		"kubectl delete pod ? --dry-run=server", "kubectl apply --dry-run=? -f ?",
		"git tag", "git tag -l v*", "git tag --sort -creatordate", "git branch --contains ?", "git branch -vv", "git stash list",
		"git config user.name", "git config --get-regexp a b", "git remote -v", "git log --grep rm", "git clean -fdn", "git push -n",
		"git clone ? TMP", "git -C TMP checkout ?", "git --git-dir=/tmp/? gc", "git apply --check ?",
		"helm list", "helm install --dry-run ? ?", "systemctl status restart", "terraform plan -destroy", "aws s3 cp ? -",
		"curl -s ?", "mytool delete --dry-run", "pg_restore --list ?",
	}
)

func TestCommands(t *testing.T) {
	check := func(line string, want external.Certainty) external.Verdict {
		got := new(Table).Judge(running("", strings.Fields(line)...))
		if got.Certainty != want {
			t.Errorf("%s: got %+v, want certainty %d", line, got, want)
		}
		return got
	}
	for line, what := range commandCases {
		if got := check(line, external.Certain); got.What != "runs "+what {
			t.Errorf("%s: it %s, want %s", line, got.What, what)
		}
	}
	for _, line := range doubtfulCommands {
		check(line, external.Possible)
	}
	for _, line := range harmlessCommands {
		check(line, external.Harmless)
	}
}

func TestWhatACommandCarries(t *testing.T) {
	for _, c := range []struct {
		dir  string
		argv []string
		want external.Verdict
	}{
		{"", []string{"sh", "-c", `cd ? && git status | grep -q x || rm -f "$1"`}, external.Changes("runs `rm`")},
		{"", []string{"bash", "-ec", "echo $(docker 'stop' ?)"}, external.Changes("runs `docker stop`")},
		{"", []string{"sh", "-c", "date >> ?"}, external.Changes("writes a file from a shell")},
		{"", []string{"sh", "-c", `echo "rm -rf /; x > y" 2>/dev/null >&2 # rm x`}, external.Verdict{}},
		{"", []string{"sh", "-c", `d=$(mktemp -d); rm -r "$d"`}, external.MayChange("runs `rm`")},
		{"", []string{"sh", "-c", "cd /tmp/? && touch a"}, external.Verdict{}},
		{"TMP", []string{"sh", "-c", "cd /srv && touch a"}, external.Changes("runs `touch`")},
		{"", []string{"sh", "-c", "?"}, external.Verdict{}},
		{"", []string{"pg_dump", "--file", "?"}, external.Changes("has a program write a file")},
		{"", []string{"pg_dump", "-f", "TMP"}, external.Verdict{}},
		{"", []string{"git", "remote", "prune", "-n", "origin"}, external.Verdict{}},
		{"", []string{"psql", "-c", "DROP TABLE ?"}, external.Changes("runs a SQL DROP")},
		{"", []string{"curl", "-sXDELETE", "?"}, external.Changes("sends an HTTP DELETE")},
		{"TMP", []string{"git", "commit", "-m", "?"}, external.Verdict{}},
		{"TMP", []string{"rm", "a"}, external.Verdict{}},
		{"TMP", []string{"rm", "/etc/a"}, external.Changes("runs `rm`")},
	} {
		if got := new(Table).Judge(running(c.dir, c.argv...)); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%q: got %+v, want %+v", c.argv, got, c.want)
		}
	}
}

func FuzzCommand(f *testing.F) {
	for line := range commandCases {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		argv := strings.Fields(line)
		for _, v := range []external.Verdict{new(Table).Judge(running("", argv...)), new(Table).Judge(running("", "sh", "-c", line))} {
			if (v.Certainty == external.Harmless) != (v.What == "") {
				t.Errorf("incomplete verdict %+v", v)
			}
		}
		if v := new(Table).Judge(running("", append([]string{"kubectl", "--dry-run=server"}, argv...)...)); v.Certainty != external.Harmless {
			t.Errorf("a dry run %s", v.What)
		}
	})
}
