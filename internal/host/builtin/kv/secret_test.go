package kv_test

import (
	"strings"
	"testing"

	"github.com/rtakit/rta/internal/host/hosttest"
)

func TestAnEmptyValueIsNotTakenFromThePipe(t *testing.T) {
	h := newHome(t)
	unset := h.Command("kv", "set", "db", "")
	unset.Stdin = strings.NewReader("the rest of a script's input\n")
	if r := h.Wait(unset); r.Exit != 2 {
		t.Errorf("got %+v, want a usage error", r)
	}
	wantValue(t, h, "db", "hunter2")
}

func TestAValueThatLooksLikeAFlagIsNotRepeated(t *testing.T) {
	h := newHome(t)
	for _, value := range []string{"-s3cr3t", "--s3cr3t", "-os3cr3t", "---s3cr3t"} {
		if said := h.Fails(2, "after --", "kv", "set", "db", value); strings.Contains(said, "3cr3t") {
			t.Errorf("said %q", said)
		}
		h.OK("kv", "set", "db", "--", value)
		wantValue(t, h, "db", value)
	}
}

// paste answers the question for db's value, and returns what a shell would then read from the terminal.
func paste(t *testing.T, h *hosttest.Home, keys string) (output string) {
	t.Helper()
	term := h.TerminalFor(h.Program("sh", "-c", `rta kv set db; echo "exit $?"; read -r next; echo "next: $next."`))
	term.Expect("(not shown)")
	hosttest.Eventually(t, "echo to go off", func() bool { return !term.Echoes() })
	term.Type(keys)
	term.Expect("exit ")
	term.Type("ls\n")
	term.Wait()
	return term.Output()
}

func TestAPasteThatTheTerminalWouldCutIsRefused(t *testing.T) {
	h := newHome(t)
	for _, keys := range []string{"BEGIN\rs3cr3t\rEND\r", "BEGIN\rs3cr3t", strings.Repeat("s3cr3t", 1000) + "\r"} {
		got := paste(t, h, keys)
		if !strings.Contains(got, "exit 2") || !strings.Contains(got, "next: ls.") || strings.Contains(got, "s3cr3t") {
			t.Errorf("pasting %.30q gave %.300q", keys, got)
		}
		wantValue(t, h, "db", "hunter2")
	}
}

func TestAPasteOfOneLineIsTaken(t *testing.T) {
	h := newHome(t)
	for _, value := range []string{"swordfish", strings.Repeat("x", 1000)} {
		if got := paste(t, h, value+"\r\n"); !strings.Contains(got, "exit 0") {
			t.Errorf("got %q", got)
		}
		wantValue(t, h, "db", value)
	}
}
