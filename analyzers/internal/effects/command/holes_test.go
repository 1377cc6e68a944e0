package command

import (
	"slices"
	"strings"
	"testing"

	"github.com/rtakit/rta/analyzers/internal/effects/sqltext"
)

func TestRoles(t *testing.T) {
	for want, list := range map[Role]string{
		Harmless: `git log -- ? · git log --author=? · git log --author ? · git log -n? · git show HEAD:? · echo ? · kubectl get pods -n ? · kubectl get pod/? · grep -e ? a
			grep -- ? a · sh -c «ls "$1"» sh ? · env A=? ls · find . -name ? · docker logs ? · redis-cli get ? · awk -v a=? 1 · cat <<< ? · psql -d ? -c «SELECT 1» · git log --grep?
			git branch --list ? · git tag -l ? · jq --arg a ? . b`,
		UnknownProgram: `mytool ? · mytool -- ? · git frob ? · python3 a.py ? · sudo mytool --a=?`,
		Program:        `? version · /opt/?/a · sudo -u a ? · timeout 5 ? · kubectl exec a -- ? · sh -- ? · find . -exec ? {} ; · sh -c «"$1"» sh ?`,
		Subcommand:     `git ? · kubectl ? pods · docker container ? a · aws s3 ?`,
		Script: `sh -c «ls ?» · sudo bash -lc ? · ssh host ls ? · ssh host -- ls ? · docker exec a sh -c «ls ?» · sh <<< ls ? · su -c «ls ?» · sh -c «eval $1» sh ?
			git fetch --upload-pack=? · watch ls ? · psql -c «\! ls ?»`,
		Code:        `python3 -c «print(?)» · node -e ? · awk «/?/» a · sed -e s/a/?/ · redis-cli ? · redis-cli <<< GET ? · perl -ne ?`,
		SQL:         `psql -c «SELECT ?» · mysql -e ? · sqlite3 a «SELECT ?» · psql <<< SELECT ? · sudo psql <<< ? · kubectl exec a -- psql -c ?`,
		Option:      `git diff ? · git diff --stat ?..HEAD · git log --? · git branch ? · find ? -name a · curl ? · ssh ? uptime · tar tf a ? · rg ? · sort ? · sudo git show ?`,
		FileRead:    `cat ? · cat -- ? · head -n 1 /srv/? · grep a ? · grep -e a ? · sort -- ? · sed -n p ./? · jq --arg a b . ?`,
		FileWritten: `curl -o ? a · rm -- ? · dd of=? · cp a /srv/?`,
		URL:         `curl https://?/a · curl -- ?`,
	} {
		for _, line := range lines(list) {
			if got := Holes(parsed(line)); len(got) != 1 || got[0].Role != want {
				t.Errorf("%s: got %+v, want role %d", line, got, want)
			}
		}
	}
}

func TestPlaces(t *testing.T) {
	for line, want := range map[string][]Place{
		"git -C ? diff ? -- ?": {
			{Word: 2, Program: "git diff"},
			{Word: 4, Program: "git diff", Role: Option, Option: "--output"},
			{Word: 6, Program: "git diff"},
		},
		`sh -c «ls ? '?' "? $(cat ?)"»`: {
			{Word: 2, Program: "sh", Role: Script},
			{Word: 2, Hole: 1, Program: "sh", Role: Script, Quote: "'"},
			{Word: 2, Hole: 2, Program: "sh", Role: Script, Quote: `"`},
			{Word: 2, Hole: 3, Program: "sh", Role: Script},
		},
		"nice psql <<< SELECT ? FROM t WHERE a = '?'": {
			{Word: Stdin, Program: "psql", Role: SQL, Dialect: sqltext.Postgres},
			{Word: Stdin, Hole: 1, Program: "psql", Role: SQL, SQL: sqltext.SingleQuoted, Dialect: sqltext.Postgres},
		},
		"sort ?":          {{Word: 1, Program: "sort", Role: Option, Option: "--output", Otherwise: FileRead}},
		"git log --new ?": {{Word: 3, Program: "git log", Role: Option, Option: "--output", Doubtful: true}},
	} {
		if got := Holes(parsed(line)); !slices.Equal(got, want) {
			t.Errorf("%s:\n got %+v\nwant %+v", line, got, want)
		}
	}
}

// A text without any of its place's escapes must come out of the shell's parser as it went in.
func TestEscapes(t *testing.T) {
	for _, quote := range []string{"", "'", `"`} {
		text := "a"
		for c := '\t'; c <= '~'; c++ {
			if (c >= ' ' || c <= '\n') && !strings.ContainsRune(Place{Quote: quote}.Escapes(), c) {
				text += string(c)
			}
		}
		got := readScript(payload{script: "ls " + quote + text + quote}, Command{}).commands
		if len(got) != 1 || !slices.Equal(got[0].Argv, []string{"ls", text}) {
			t.Errorf("within %q, %q runs %+v", quote, text, got)
		}
	}
}
