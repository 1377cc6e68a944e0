package git_test

import (
	"bytes"
	"crypto/sha1"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/rtakit/rta/internal/host/gate"
	"github.com/rtakit/rta/internal/host/hosttest"
	"github.com/rtakit/rta/internal/host/mcp/mcptest"
)

func TestMain(m *testing.M) { hosttest.Main(m) }

type home struct {
	*hosttest.Home
	t *testing.T
}

// newHome has a repository for its working directory, and another in ~/other.
func newHome(t *testing.T) home {
	t.Parallel()
	h := home{hosttest.New(t), t}
	h.WriteFile(".gitconfig", "[user]\nname = Ada\nemail = ada@example.com\n[init]\ndefaultBranch = main\n[protocol \"file\"]\nallow = always\n")
	h.sh(`git init -q ~/other && cd ~/other && echo hunter2 > secret && git add . && git commit -qm hunter2`)
	h.sh(`git init -q && mkdir sub && echo one > a && echo one > sub/b && git add . && git commit -qm first && echo two > a && git commit -qam second`)
	return h
}

func (h home) sh(script string) {
	h.t.Helper()
	if r := h.Wait(h.Program("/bin/sh", "-ec", script)); r.Exit != 0 {
		h.t.Fatalf("%s: %+v", script, r)
	}
}

func (h home) shows(command, pattern string) {
	h.t.Helper()
	if got := h.OK(strings.Fields("git " + command)...); !regexp.MustCompile(pattern).MatchString(got) {
		h.t.Errorf("%s: want %s in\n%s", command, pattern, got)
	}
}

func TestTheThreeReads(t *testing.T) {
	h := newHome(t)
	h.sh(`echo three > a; git add a; echo four > a; rm sub/b; touch 'né w'`)
	h.shows("status -o json", `"main".*"rows":\[\["modified","modified","a"\],\["","deleted","sub/b"\],\["","untracked","né w"\]\]`)
	h.shows("status sub/b -o json", `"rows":\[\["","deleted","sub/b"\]\]`)
	h.shows("status --limit 1 -o json", `"total":3`)
	h.shows("log -o csv", `^Commit,Date,Author,Subject\n\w+,\d{4}-\S+,Ada,second\n\w+,\S+,Ada,first\n$`)
	h.shows("log sub -o csv", `^.*\n.*first\n$`)
	h.shows("log --rev HEAD~1..HEAD -o csv", `^.*\n.*second\n$`)
	h.shows("diff", `(?s)-three\n\+four\n.*deleted file`)
	h.shows("diff --staged", `-two\n\+three\n$`)
	h.shows("diff a --rev HEAD~1", `-one\n\+four\n$`)

	h.sh(`git init -q ~/new`)
	h.shows("log ~/new -o csv", `^Commit.*\n$`)
	h.shows("status ~/new", `No commits yet`)
	h.Fails(1, "not a git repository", "git", "status", h.Tmp)
	h.Fails(1, "bad revision", "git", "log", "--rev", "nowhere")
	h.Fails(1, "git.rev", "git", "diff", "--rev=--output=written")
	h.sh(`head -c 5000000 /dev/zero | tr '\0' x > a`)
	h.Fails(1, "git.toolarge", "git", "diff")
}

// Each case is tried with plain git afterwards, to show that it would have run the program.
func TestARepositoryRunsNoProgram(t *testing.T) {
	for name, c := range map[string]struct{ setUp, plain string }{
		"fsmonitor": {`git config core.fsmonitor trip`, "status"},
		"hook":      {`mkdir -p .git/hooks; ln -s "$(command -v trip)" .git/hooks/post-index-change`, "status"},
		"external":  {`git config diff.external trip`, "diff"},
		"driver":    {`echo '* diff=x' > .gitattributes; git config diff.x.command trip`, "diff"},
		"textconv":  {`echo '* diff=x' > .git/info/attributes; git config diff.x.textconv trip`, "diff"},
		"clean":     {`echo '* filter=a=b.C' > .git/info/attributes; git config filter.a=b.C.clean trip; git config filter.a=b.C.required true`, "diff"},
		"process":   {`echo '* filter=x' > .gitattributes; git config -f .git/more filter.x.process trip; git config include.path more`, "diff"},
		"signature": {`git config log.showSignature true; git config gpg.program trip; git config format.pretty %G?
			git update-ref HEAD $(git cat-file commit HEAD | sed '/^committer/a gpgsig -----BEGIN PGP SIGNATURE-----\n x' | git hash-object -wt commit --stdin)`, "log"},
		"submodule": {`git submodule -q add ~/other m; git commit -qm m; echo new > m/secret; git -C m config core.fsmonitor trip
			git config diff.submodule diff; git config submodule.m.ignore none`, "status"},
		"lazy fetch": {`git config remote.origin.url ~/other; git config remote.origin.promisor true; git config remote.origin.uploadpack trip
			git config protocol.allow always; rm .git/objects/$(git rev-parse :a | sed 's|..|&/|')`, "diff"},
	} {
		t.Run(name, func(t *testing.T) {
			h := newHome(t)
			h.WriteProgram("trip", "#!/bin/sh\ntouch "+h.Tmp+"/ran\nexit 1\n")
			h.sh(c.setUp + "; echo new > a; touch -t 200001010000 sub/b; cp .git/index ~/index")
			bot := mcptest.Stdio(t, h.Home, "--as", "bot")
			for _, verb := range []string{"status", "log", "diff"} {
				if r, a := h.Run("git", verb), bot.Try(t.Context(), "git_"+verb, nil); (r.Exit != 0 || a.IsError) && name != "lazy fetch" {
					t.Errorf("%s: %+v and %s", verb, r, a.Text)
				}
			}
			if _, err := os.Stat(h.Tmp + "/ran"); err == nil {
				t.Fatal("the program ran")
			}
			h.sh("cmp .git/index ~/index; git " + c.plain + " || true; test -e " + h.Tmp + "/ran")
		})
	}
}

func TestARepositoryCannotLeadAnAgentOutOfItsRoots(t *testing.T) {
	for name, setUp := range map[string]string{
		"git file":     `rm -rf .git; echo "gitdir: $HOME/other/.git" > .git`,
		"linked .git":  `rm -rf .git; ln -s ~/other/.git .git`,
		"linked parts": `cd .git; rm -rf objects refs index; ln -s ~/other/.git/objects ~/other/.git/refs ~/other/.git/index .`,
		"common dir":   `echo ~/other/.git > .git/commondir`,
		"alternates":   `echo ~/other/.git/objects > .git/objects/info/alternates; git update-ref HEAD $(git -C ~/other rev-parse HEAD)`,
		"working tree": `touch secret; git add secret; git config core.worktree ~/other`,
		"above":        `rm -rf .git; cd ..; git init -q; git commit -q --allow-empty -m hunter2`,
	} {
		t.Run(name, func(t *testing.T) {
			h := newHome(t)
			h.sh(setUp)
			bot := mcptest.Stdio(t, h.Home, "--as", "bot")
			for _, tool := range []string{"git_status", "git_log", "git_diff"} {
				bot.Fails(gate.CodePath, tool, nil)
			}
		})
	}
}

func TestAnIndexCannotNameAFileOutsideTheRoots(t *testing.T) {
	h := newHome(t)
	h.sh(`git rm -qr --cached .; touch aaaaaaaaa; git add aaaaaaaaa; echo hunter2 > ../secret`)
	index, _ := os.ReadFile(h.Work + "/.git/index")
	index = bytes.Replace(index[:len(index)-sha1.Size], []byte("aaaaaaaaa"), []byte("../secret"), 1)
	sum := sha1.Sum(index)
	h.WriteFile(h.Work+"/.git/index", string(append(index, sum[:]...)))
	h.sh(`git diff | grep -q hunter2`)
	mcptest.Stdio(t, h.Home, "--as", "bot").Fails(gate.CodePath, "git_diff", nil)
}

func TestAnAgentReadsWorkingTreesAndSubmodulesButNothingClosed(t *testing.T) {
	h := newHome(t)
	h.sh(`git worktree add -q ~/linked; git submodule -q add ~/other m
		cd; git init -q; mkdir .ssh; echo old | tee .ssh/id > notes; git add .ssh notes; echo hunter2 > .ssh/id; echo new > notes`)
	for _, root := range []string{h.Work, h.Dir + "/linked", h.Work + "/m"} {
		mcptest.Stdio(t, h.Home, "--as", "bot", "--root", root).OK("git_log", nil)
	}
	bot := mcptest.Stdio(t, h.Home, "--as", "bot", "--root", "~")
	bot.Fails(gate.CodePath, "git_diff", nil)
	if shown := bot.OK("git_status", nil).Text + bot.OK("git_diff", mcptest.Args{"path": "notes"}).Text; strings.Contains(shown, ".ssh") || !strings.Contains(shown, "+new") {
		t.Errorf("got %s", shown)
	}
}
