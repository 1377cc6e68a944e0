package e2e

import "testing"

func TestProgressIsABarAtATerminalAndNothingElsewhere(t *testing.T) {
	h := labHome(t)
	term := h.Terminal("lab", "toil", "--token", "hunter2")
	equal(t, "exit", term.Wait(), 0)
	const redraw = "\r\x1b[K"
	contains(t, term.Output(), redraw+"3 counting"+redraw+`█████░░░░░░░░░░░░░░░  25% using ••••••\x1b[2J...`, "…"+redraw+"done\r\n")
	lacks(t, term.Output(), "hunter2", "\x1b[2J", "toiling")

	r := h.Run("lab", "toil")
	equal(t, "the output", r.Stdout+r.Stderr, "done\n")
}
