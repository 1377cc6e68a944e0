package kv_test

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/rtakit/rta/internal/host/hosttest"
)

// useEditor makes a script the editor. Like a real one, it leaves copies of the text about.
func useEditor(h *hosttest.Home, script string) {
	h.WriteProgram("editor", "#!/bin/sh\n[ \"$1\" = --wait ] || exit 9\nshift; cp \"$1\" \"$1~\"; cp \"$1\" \"$TMPDIR/swap\"\n"+script+"\n")
	h.Env = append(h.Env, "EDITOR=editor --wait")
}

// plaintext returns the files that hold the value, old or edited.
func plaintext(h *hosttest.Home) (found []string) {
	for _, dir := range []string{h.Dir, h.Tmp, h.Work} {
		_ = filepath.WalkDir(dir, func(path string, _ fs.DirEntry, _ error) error {
			if data, _ := os.ReadFile(path); strings.Contains(string(data), "hunter") {
				found = append(found, path)
			}
			return nil
		})
	}
	return found
}

func wantNoPlaintext(t *testing.T, h *hosttest.Home) {
	t.Helper()
	if found := plaintext(h); len(found) > 0 {
		t.Errorf("the value is in %v", found)
	}
}

func TestEdit(t *testing.T) {
	h := newHome(t)
	h.WriteFile(h.Data+"/kv-edit/power-cut/value", "hunter1")
	useEditor(h, `echo "$@" >arguments; echo "$(cat "$1")3" >"$1.new"; mv "$1.new" "$1"`)
	h.OK("kv", "edit", "db")
	wantValue(t, h, "db", "hunter23")
	wantNoPlaintext(t, h)
}

func TestAnAbandonedEditChangesNothing(t *testing.T) {
	h := newHome(t)
	for script, code := range map[string]string{`echo hunter3 >"$1"; exit 1`: "kv.edit", `: >"$1"`: "kv.value", `rm "$1"`: "kv.edit"} {
		useEditor(h, script)
		h.Fails(1, code, "kv", "edit", "db")
		wantValue(t, h, "db", "hunter2")
		wantNoPlaintext(t, h)
	}
}

func TestAnEditThatIsOvertakenKeepsBothValues(t *testing.T) {
	h := newHome(t)
	useEditor(h, `rta kv set db theirs; echo mine >"$1"`)
	_, savedAs, _ := strings.Cut(h.Fails(1, "kv.edit.conflict", "kv", "edit", "db"), "stored as ")
	wantValue(t, h, "db", "theirs")
	wantValue(t, h, strings.Fields(savedAs)[0], "mine")
}

func TestAKilledEditLeavesNoPlaintext(t *testing.T) {
	h := newHome(t)
	useEditor(h, "exec sleep 300")
	for _, signal := range []syscall.Signal{syscall.SIGKILL, syscall.SIGHUP, syscall.SIGTERM} {
		term := h.Terminal("kv", "edit", "db")
		hosttest.Eventually(t, "the editor's three copies", func() bool { return len(plaintext(h)) == 3 })
		if err := syscall.Kill(-term.Cmd.Process.Pid, signal); err != nil {
			t.Fatal(err)
		}
		term.Wait()
		hosttest.Eventually(t, "them to go", func() bool { return len(plaintext(h)) == 0 })
	}
	wantValue(t, h, "db", "hunter2")
}

func TestNeovimRemembersNothing(t *testing.T) {
	h := newHome(t)
	nvim, err := exec.LookPath("nvim")
	if err != nil && os.Getenv("RTA_CI") != "1" {
		t.Skip(err)
	}
	h.WriteFile(".config/nvim/init.vim", "set undofile backup backupdir=~\nautocmd VimEnter * call feedkeys(\"yyA3\\e:wq\\r\", 't')")
	h.Env = append(h.Env, "EDITOR="+nvim+" --headless")
	h.OK("kv", "edit", "db")
	wantValue(t, h, "db", "hunter23")
	wantNoPlaintext(t, h)
}
