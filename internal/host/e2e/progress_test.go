package e2e

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/rtakit/rta/internal/expect"
)

func TestProgressIsABarAtATerminalAndNothingElsewhere(t *testing.T) {
	h := labHome(t)
	term := h.Terminal("lab", "toil", "--token", "hunter2")
	equal(t, "exit", term.Wait(), 0)
	const redraw = "\r\x1b[K"
	expect.Contains(t, term.Output(), redraw+"3 counting"+redraw+`█████░░░░░░░░░░░░░░░  25% using ••••••\x1b[2J...`, "…"+redraw+"done\r\n")
	expect.Lacks(t, term.Output(), "hunter2", "\x1b[2J", "toiling")

	r := h.Run("lab", "toil")
	equal(t, "the output", r.Stdout+r.Stderr, "done\n")
}

func TestDevShowsTheLogOnlyWhenAsked(t *testing.T) {
	h := authorHome(t)
	lab, toil := checkout(t)+"/internal/host/e2e/testdata/lab", []string{"--", "lab", "toil", "--token", "hunter2"}
	logged := h.Run(append([]string{"plugin", "dev", lab, "--log"}, toil...)...)
	equal(t, "the output", logged.Stdout, "done\n")
	expect.Contains(t, logged.Stderr, `log: toiling with ••••••\x1b[2J`+"\n")
	expect.Lacks(t, h.Run(append([]string{"plugin", "dev", lab}, toil...)...).Stderr, "log: ")
}

// The manual's session, in a scaffolded plugin.
func TestTheDebuggerStopsInAHandler(t *testing.T) {
	dlv, err := exec.LookPath("dlv")
	if err != nil && os.Getenv("RTA_CI") != "1" {
		t.Skip("it takes dlv")
	}
	expect.NoError(t, err)
	h, _ := newWeather(t)
	command, typed, _ := strings.Cut(codeBlocks(expect.File(t, "../../../docs/host.md"), "text")[0], "\n")
	h.WriteFile(h.Work+"/typed", strings.ReplaceAll(typed, "(dlv) ", "")+"exit\n")
	session := shell(t, h, strings.Replace(command, "$ dlv test", dlv+" test --allow-non-terminal-interactive", 1)+" < typed")
	expect.Contains(t, session, "main.go:", ".greet()", `"world"`)
}
