package cli

import "testing"

// The figures are MAX_CANON on macOS and N_TTY_BUF_SIZE on Linux, less the line's end.
func TestATypedLineIsHeldToItsSystemsLength(t *testing.T) {
	if fullLine("darwin") != 1024-1 || fullLine("linux") != 4096-1 {
		t.Errorf("macOS %d, Linux %d", fullLine("darwin"), fullLine("linux"))
	}
}
