package fs_test

import (
	"os"
	"strings"
	"syscall"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rtakit/rta/internal/host/gate"
	"github.com/rtakit/rta/internal/host/hosttest"
	"github.com/rtakit/rta/internal/host/mcp/mcptest"
)

func TestMain(m *testing.M) { hosttest.Main(m) }

// newHome has some files in its working directory, and links that lead out of it.
func newHome(t *testing.T) *hosttest.Home {
	t.Parallel()
	h := hosttest.New(t)
	for name, size := range map[string]int{"a/deep/x": 1000, "a/y": 200, "a/z": 0, "b/w": 30, ".hidden": 4} {
		h.WriteFile(h.Work+"/"+name, strings.Repeat("x", size))
	}
	h.WriteFile("private/diary", "abc")
	for _, err := range []error{
		os.Link(h.Work+"/a/y", h.Work+"/b/again"), os.Symlink("../home/private", h.Work+"/out"), os.Symlink("..", h.Work+"/b/up"), syscall.Mkfifo(h.Work+"/pipe", 0o600),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	return h
}

func same(t *testing.T, got, want string) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestTree(t *testing.T) {
	h := newHome(t)
	same(t, h.OK("fs", "tree", "-o", "json"), `{"type":"tree","roots":[{"label":".","children":[`+
		`{"label":"a/","children":[{"label":"deep/"},{"label":"y"},{"label":"z"}]},`+
		`{"label":"b/","children":[{"label":"again"},{"label":"up","detail":"link to .."},{"label":"w"}]},`+
		`{"label":"out","detail":"link to ../home/private"},{"label":"pipe"}]}]}`+"\n")
	same(t, h.OK("fs", "tree", "--all", "--limit", "2", "--depth", "9", "-o", "json"),
		`{"type":"tree","roots":[{"label":".","detail":"3 of 5 not shown","children":[{"label":".hidden"},{"label":"a/","detail":"3 of 3 not shown"}]}]}`+"\n")
	h.Fails(1, "not a directory", "fs", "tree", "pipe")
	h.Fails(1, "no such file", "fs", "tree", "nowhere")
}

func TestUsage(t *testing.T) {
	same(t, newHome(t).OK("fs", "usage", "--limit", "2", "-o", "csv"), "Name,Size,Files,Unreadable\n.,1251,9,0\na/,1200,3,0\nb/,32,3,0\n")
}

func TestHash(t *testing.T) {
	h := newHome(t)
	for algorithm, want := range map[string]string{"sha256": "ba7816bf8f01cfea", "sha512": "ddaf35a193617aba", "sha1": "a9993e364706816a", "md5": "900150983cd24fb0"} {
		if got := h.OK("fs", "hash", "out/diary", "--algorithm", algorithm); !strings.Contains(got, " "+want) {
			t.Errorf("%s of abc: %s", algorithm, got)
		}
	}
	for _, path := range []string{"pipe", "a", "/dev/zero"} {
		h.Fails(1, "not a regular file", "fs", "hash", path)
	}
}

func TestAnAgentIsHeldToItsRoots(t *testing.T) {
	h := newHome(t)
	h.OK("kv", "set", "db", "hunter2")
	h.WriteFile(".ssh/id", "key")
	bot, wide := mcptest.Stdio(t, h, "--as", "bot"), mcptest.Stdio(t, h, "--as", "bot", "--root", "~")
	for _, tool := range []string{"fs_tree", "fs_usage", "fs_hash"} {
		for _, path := range []string{"out", "out/diary", "..", h.Dir} {
			bot.Fails(gate.CodePath, tool, mcptest.Args{"path": path})
		}
		for _, path := range []string{".ssh", ".ssh/id", ".config/rta/kv.key"} {
			wide.Fails(gate.CodePath, tool, mcptest.Args{"path": path})
		}
	}
	if shown := bot.OK("fs_tree", nil).Text; strings.Contains(shown, "private") || strings.Contains(shown, "diary") || !strings.Contains(shown, "link to ..") {
		t.Errorf("the tree is %s", shown)
	}
	shown := wide.OK("fs_tree", mcptest.Args{"all": true, "depth": 9}).Text + wide.OK("fs_usage", nil).Text
	if strings.Contains(shown, ".ssh") || strings.Contains(shown, "rta/") || !strings.Contains(shown, `[".","3","1","0"]`) {
		t.Errorf("the home directory shows as %s", shown)
	}
}
