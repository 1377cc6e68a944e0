package command

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
)

// spelled turns a test's notation into text: ? is a hole, and TMP the handler's own directory.
var spelled = strings.NewReplacer("?", external.Hole, "TMP", external.Scratch).Replace

var testWord = regexp.MustCompile(`«[^»]*»|\S+`)

// parsed reads a line whose words may be «quoted». It runs in TMP if it starts with @, and has input after <<<.
func parsed(line string) (c Command) {
	line, c.Stdin, _ = strings.Cut(spelled(line), " <<< ")
	if rest, own := strings.CutPrefix(line, "@ "); own {
		line, c.Dir = rest, external.Scratch
	}
	for _, word := range testWord.FindAllString(line, -1) {
		c.Argv = append(c.Argv, strings.Trim(word, "«»"))
	}
	return c
}

// lines splits a list of commands, which has several to a line.
func lines(list string) (all []string) {
	for line := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == '\n' || r == '·' }) {
		all = append(all, strings.TrimSpace(line))
	}
	return all
}

var commands = map[external.Certainty]string{
	external.Certain: `rm -rf ? · /bin/mv TMP/a ? · sudo -u root env A=b timeout 5 rm x · sed -i s/a/b/ ? · sed -ni.bak -e p /etc/a TMP/b · cp -t /etc TMP/f
		rm TMP/../a · rm /tmp/a · @ rm ../a · @ rm /etc/a · @ rm ~/a · @ rsync -a --delete . host:/srv · @ aws s3 sync . s3://b · @ scp a host:b · dd if=a of=/srv/b
		chmod -R 600 ? · chmod -x /a · tee -a /a · sort -o /a b · uniq a /b · gzip a · unzip a · zip /a.zip b · tar czf /a.tgz b · tar -xf a · @ tar xf a -C /srv
		find /srv -name x -delete · find /srv -exec rm {} ; · find . -fprint /a · xargs -n 1 rm · rm -- --help · kill -9 ? · kill -KILL ? · pkill -f x · crontab -r
		install -d /a TMP · date 010112002020 · @ git clone --separate-git-dir /a ? b · @ git checkout-index -a --prefix=/a/ · @ patch /a b · @ split a /b
		@ git worktree add /a · python3 -m pip install a · hostnamectl hostname a
		date -s now · sysctl a.b=1 · mount /dev/a /b · ip link set eth0 down · ip -n a route del b · iptables -t nat -F · journalctl --vacuum-time=1d
		systemctl stop ? --dry-run · systemctl --signal HUP kill ? · systemctl --user restart ? · service nginx restart --dry-run · service nginx stop --help
		git -C ? commit -n -m ? · git -C TMP push · git tag -a ? -m ? · git branch ? · git branch -v topic · git config --type bool a.b true · @ git config --global a.b c
		git stash · git rm -- --dry-run · git symbolic-ref HEAD x · git -C TMP --work-tree /srv checkout -f · git clone ? · git diff --output=/a · git pull -n
		git commit -m --dry-run · git remote add a b · git reflog expire --all · git ls-remote «--upload-pack=rm x» a
		docker --context prod rm -- ? · ?/podman --context=? container prune -f · docker compose --progress plain down · docker compose -f ? up -d · docker run img ls --rm
		docker exec -u root c rm /a · docker save -o /a img · docker rm --dry-run a · docker exec c rm -f /a -- --help
		kubectl -n get delete pod ? · kubectl apply -f - --dry-run=none · kubectl rollout restart deploy/? · kubectl exec ? -- rm -rf /data · @ kubectl exec p -- rm a
		kubectl --certificate-authority ca delete pod ? · kubectl delete pod a --dry-run=client --dry-run=none · helm --kube-token ? uninstall x · helm install a b --dry-run=false
		aws sqs purge-queue --queue-url ? · aws --cli-read-timeout 10 s3 rm ? · aws iam delete-user --dry-run · aws s3api get-object --bucket b --key k /a
		gcloud --project p compute instances delete ? · gcloud run deploy a · gcloud compute instances delete list · az vm deallocate -n list · az rest -m delete
		brew tap --repair · @ cargo build --target-dir /a · mysqladmin status old-password a · gcloud secrets versions access 1 --out-file /a
		gh pr create --dry-run · gh api -X DELETE ? · gh run cancel ? · gh api graphql -f «query=mutation { a }» · terraform refresh · terraform plan -out /a
		npm install -s ? · npm ci · @ npm i -g a · apt-get dist-upgrade -y · pip install a · go env -w A=b · go mod tidy · dpkg -i a · pacman -Syu
		curl -fsSX PUT ? · curl -o /etc/x ? · curl -O ? · curl -T a ? · wget ? · wget -O- --method=DELETE ?
		psql -tAc «DROP TABLE t» · mysql -psecret -Ne «DELETE FROM t» · psql <<< DELETE FROM t · psql -c «\copy t from a» · psql -c «\! rm /a» · sqlite3 a.db «DROP TABLE t»
		etcdctl snapshot save /a · vault kv metadata delete a · vault operator step-down · restic -r snapshots forget --prune · restic dump -t /a latest b
		pg_dump --file ? · pg_restore -d a b · redis-cli -n 1 FLUSHALL · redis-cli config set a b · redis-cli <<< DEL a · ssh -p 22 host sudo rm /a · @ ssh host rm a
		sh -c «cd ? && git status | grep -q x || rm -f "$1"» · bash -euo pipefail -c «echo $(docker 'stop' ?)» · sh -c «date >| /a» · sh -c «\rm /a» · sh <<< rm /a
		@ sh -c «cd /srv && touch a» · sh -c «(cd TMP); touch a» · sh -c «cd TMP && rm -rf $HOME/a» · sh -c «echo 'DROP TABLE t' | psql» · sh -c «exec "$@"» sh rm /a
		sh -c «d=/srv; test -d a && d=$(mktemp -d); rm -r $d» · sh -c «f() { rm /a; }; f» · sh -c «eval 'rm /a'»`,

	external.Possible: `? delete ? · mytool queue purge · git ? rm x · kubectl delete pod x --? · kubectl apply --dry-run=? -f ? · docker run --rm img rm /a · curl -d ? ?
		gcloud deploy targets export a · mysqldump --dump-slave a
		git fetch · git stash ? · @ rm -rf ? · gh api repos -f a=b · aws lambda invoke a · kubectl --new a delete pod b · redis-cli eval ? 0
		awk «{ print > "/a" }» · awk «BEGIN { system("ls") }» · psql -c «BEGIN; DELETE FROM t; ROLLBACK»`,

	external.Unknown: `? · mytool status · mytool delete --dry-run · git ? · git frobnicate · git ? status · kubectl attach a · kubectl exec a -- mytool · aws s3 frob
		aws sqs frob-queue · gcloud compute ssh a · gcloud compute frob · helm frob · psql -f a.sql · psql · psql -c «\i a» · psql <<< SELECT a FROM t \gexec · sqlite3 a «.restore b» · redis-cli frob
		sh -c ? · sh a.sh · sh -c «echo 'a» · python3 -c «print(1)» · ssh host · curl -X ? ? · curl -K a · sed «w /a» · sed s/a/b/e · sed -f a · awk -f a · npm run a · go test`,

	external.Harmless: `rm -rf TMP/a · cp ? TMP · tee · tee /dev/null · @ rm a · @ git commit -m ? · grep delete ? · rsync -avn ? ? · rsync -a -e «ssh -p 2» ? TMP --exclude .git
		etcdctl snapshot save TMP/a · vault kv metadata get a · vault operator raft list-peers · restic -r ? snapshots --json · restic forget -n --keep-last 1
		find TMP -name x -delete · find TMP -exec rm {} + · find / -name -delete · find . -exec grep -l a {} ; · tar tzf ? · tar czf - a · tar cfz TMP/a b · tar -xf ? -C TMP
		gzip -dc a · unzip -l a · sed -n «/a/,$p;s|w|e|g» ? · sed -i s/a/b/ TMP/f · awk «$1 > 5 || /a|b/ { print ($2 > 1), "a > b" }» · kill -s 0 ? · kill -0 ? · dd if=a
		@ git worktree add a HEAD · python3 -m pip list · java -version · npm -v · pdftotext ? - · hostnamectl hostname
		date -u +%s · date -Iseconds · ip -j addr · ip route get ? · ps aux · df -h · mytool --version · command -v rm · sudo -n ls · env · journalctl -u ? -n 5
		systemctl status restart · systemctl --failed · systemctl reboot --dry-run · service ? status · openssl x509 -noout -in ?
		git tag · git tag -n5 v* · git tag --column --list ? · git branch --contains ? · git branch -vv · git stash list · git config user.name · git config --get-regexp a b
		git remote -v · git log --grep rm -C · git clean -fdn · git push -n · git clone ? TMP --depth 1 · git -C TMP fetch · git apply --check ? · git --no-pager -c a=b diff ?
		docker ps --filter rm · docker container inspect rm · docker logs -f stop · docker rm --help · docker compose -f ? ps · docker compose --dry-run up · docker exec c cat /a
		kubectl auth can-i delete pods · kubectl -n delete get pods · kubectl logs -f ? · kubectl delete pod ? --dry-run=server · kubectl exec -it ? -c a -- ls -l
		kubectl --kubeconfig TMP config set-context a · helm list -o json · helm upgrade --install --dry-run ? ? · terraform -chdir=? plan -destroy · terraform fmt -check
		aws s3 cp s3://b/k - --cli-read-timeout 10 · aws s3 cp s3://b/k TMP/f · aws eks update-kubeconfig --name c --kubeconfig TMP/f · aws ec2 terminate-instances --dry-run
		aws sts get-caller-identity · aws s3api get-object --bucket b --key k TMP/f · gcloud run services list · gcloud compute instances describe delete · az vm list -g ?
		gcloud beta deploy releases list · az policy set-definition list · az network application-gateway rewrite-rule set show · cargo --color never clean --dry-run
		gh pr list --json number · gh api ? · gh api -X GET search -f q=? · gh api graphql -f «query={ a }» · npm ls --json · apt-get -s upgrade · go list -m all · rpm -qi a
		curl -fsS -o /dev/null ? · curl -G -d a ? · wget -qO- ? · wget -nv -O TMP/f ? · pg_restore --list ? · pg_dump -Fc -f TMP/f · psql -c «\dt» -c «SELECT 1» · psql <<< SELECT 1
		sqlite3 TMP/a.db «DROP TABLE t» · sqlite3 -readonly a ? · sqlite3 a .tables · redis-cli -h ? config get a · redis-cli --scan · ssh ? -p 2 uptime
		sh -c «echo "rm -rf /; x > y" 2>/dev/null >&2 # rm x» · sh -c «d=$(mktemp -d); rm -r "$d"» · sh -c «cd TMP && touch a» · sh -c «rm "$1"» sh TMP/a · sh -nc «rm a»`,
}

func TestJudge(t *testing.T) {
	for want, list := range commands {
		for _, line := range lines(list) {
			if got := Judge(parsed(line)); got.Certainty != want {
				t.Errorf("%s: got certainty %d (%s), want %d", line, got.Certainty, got.What, want)
			}
		}
	}
}

func TestWhatIsSaid(t *testing.T) {
	for line, want := range map[string]string{
		"rm a":                         "runs `rm`, removes",
		"rm -fr a":                     "runs `rm`, removes, no undo",
		"sudo kubectl -n a scale b":    "runs `kubectl scale`",
		"docker compose down -v":       "runs `docker compose down`, removes, no undo",
		"psql -c «TRUNCATE t»":         "runs a SQL TRUNCATE, removes, no undo",
		"curl -sXDELETE ?":             "sends an HTTP DELETE, removes",
		"pg_dump -f a":                 "writes a file with `pg_dump -f`",
		"git ?":                        "runs `git …`, which is not known to only read",
		"sh -c «touch a; rm -r b; ls»": "runs `rm`, removes, no undo",
	} {
		v := Judge(parsed(line))
		if got := v.What + map[bool]string{true: ", removes"}[v.Removes] + map[bool]string{true: ", no undo"}[v.NoUndo]; got != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}

func TestLimits(t *testing.T) {
	for name, argv := range map[string][]string{
		"nesting": append(slices.Repeat([]string{"nice"}, maxNesting+1), "ls"),
		"count":   {"sh", "-c", strings.Repeat(`sh -c "$1" sh "$1";`, 40), "sh", strings.Repeat(`sh -c "$1" sh "$1";`, 40)},
		"size":    {"sh", "-c", strings.Repeat("ls;", maxScript)},
	} {
		if got := Judge(Command{Argv: argv}); got.Certainty != external.Unknown {
			t.Errorf("past the limit of %s: got %+v", name, got)
		}
	}
}

func FuzzCommand(f *testing.F) {
	for _, list := range commands {
		for _, line := range lines(list) {
			f.Add(line)
		}
	}
	f.Fuzz(func(t *testing.T, line string) {
		for _, c := range []Command{parsed(line), {Argv: []string{"sh", "-c", spelled(line)}}} {
			if v := Judge(c); (v.Certainty == external.Harmless) != (v.What == "") {
				t.Errorf("incomplete verdict %+v", v)
			}
			if got, want := len(Holes(c)), strings.Count(strings.Join(c.Argv, " ")+" "+c.Stdin, external.Hole); got != want {
				t.Errorf("%d places for %d holes", got, want)
			}
		}
		if v := Judge(Command{Argv: append([]string{"rm", "--", "/a"}, parsed(line).Argv...)}); v.Certainty != external.Certain {
			t.Errorf("more operands excuse a removal: %+v", v)
		}
	})
}
