//go:build unix

package vetcmd_test

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/creack/pty"

	"github.com/rtakit/rta/analyzers/internal/tests/testtree"
)

func TestATerminalGetsTheSourceLine(t *testing.T) {
	dir := testtree.New(t, strings.Replace(testtree.Read(t, "testdata/setup.txtar"), "`all`", "--all", 1))
	const quote = "    Description: \"Empty ones need --all too.\",\r\n                                  "
	for noColor, underline := range map[string]string{"1": "^^^^^\r\n", "": "\x1b[1;31m^^^^^\x1b[0m\r\n"} {
		cmd := exec.Command(binary)
		cmd.Dir = filepath.Join(dir, "app")
		cmd.Env = append(os.Environ(), "RTAVET_CACHE="+filepath.Join(dir, "cache"), "TERM=xterm", "NO_COLOR="+noColor)
		terminal, err := pty.Start(cmd)
		if err != nil {
			t.Fatal(err)
		}
		screen, _ := io.ReadAll(terminal) // ends in an error on Linux
		terminal.Close()
		if err := cmd.Wait(); cmd.ProcessState.ExitCode() != 1 || !strings.Contains(string(screen), quote+underline) {
			t.Errorf("NO_COLOR=%s: %v, and the screen has %q", noColor, err, screen)
		}
	}
}
