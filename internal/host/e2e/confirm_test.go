package e2e

import (
	"strings"
	"testing"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/internal/host/hosttest"
)

const question = "Run it? [y/N]"

func TestDestructiveAsksAtATerminal(t *testing.T) {
	h := labHome(t)
	for _, c := range []struct {
		keys, left string
		exit       int
	}{
		{"y\n", "", 0}, {" Yes \n", "", 0},
		{"n\n", "precious", 3}, {"\n", "precious", 3}, {"yellow\n", "precious", 3},
		{"\x04", "precious", 3}, {"\x03", "precious", 130},
	} {
		file := h.WriteFile(h.Work+"/data", "precious")
		term := h.Terminal("lab", "wipe", file, "--token", "hunter2")
		term.Expect(question)
		expect.Contains(t, term.Output(), "rta lab wipe", file, "passes", "3", "••••••")
		equal(t, "before the answer", expect.File(t, file), "precious")
		term.Type(c.keys)
		equal(t, "exit after "+c.keys, term.Wait(), c.exit)
		equal(t, "file after "+c.keys, expect.File(t, file), c.left)
		expect.Lacks(t, term.Output(), "hunter2")
	}
}

func TestConfirmationCannotBeRedrawnByAnInput(t *testing.T) {
	h := labHome(t)
	term := h.Terminal("--no-color", "lab", "wipe", "a\npasses  1\x1b[2K")
	term.Expect(question)
	expect.Contains(t, term.Output(), `"a\npasses  1\x1b[2K"`)
	expect.Lacks(t, term.Output(), "\x1b")
}

func TestDestructiveAwayFromATerminal(t *testing.T) {
	h := labHome(t)
	file := h.WriteFile(h.Work+"/data", "precious")
	cmd := h.Command("lab", "wipe", file)
	cmd.Stdin = strings.NewReader("y\n")
	piped := h.Wait(cmd)
	equal(t, "exit", piped.Exit, 3)
	expect.Contains(t, piped.Stderr, "core.confirm.required", "--yes")

	expect.Contains(t, h.OK("lab", "wipe", file, "--dry-run"), "would empty "+file)
	equal(t, "so far", expect.File(t, file), "precious")
	h.OK("lab", "wipe", file, "-y")
	equal(t, "after --yes", expect.File(t, file), "")
}

func TestYesSkipsTheQuestion(t *testing.T) {
	h := labHome(t)
	file := h.WriteFile(h.Work+"/data", "precious")
	term := h.Terminal("lab", "wipe", file, "--yes")
	equal(t, "exit", term.Wait(), 0)
	expect.Lacks(t, term.Output(), question)
	equal(t, "file", expect.File(t, file), "")
}

func TestMissingSecretIsAskedForWithoutEcho(t *testing.T) {
	h := labHome(t)
	ask := func(keys string) *hosttest.Terminal {
		term := h.Terminal("lab", "login")
		term.Expect("token (not shown):")
		hosttest.Eventually(t, "echo to go off", func() bool { return !term.Echoes() })
		term.Type(keys)
		return term
	}
	answered := ask("open sesame\n")
	equal(t, "exit", answered.Wait(), 0)
	expect.Contains(t, answered.Output(), "welcome")
	expect.Lacks(t, answered.Output(), "sesame")

	interrupted := ask("\x03")
	equal(t, "exit on ^C", interrupted.Wait(), 130)
	equal(t, "echo afterwards", interrupted.Echoes(), true)
}

func TestPositionalSecretComesThroughAPipe(t *testing.T) {
	h := labHome(t)
	for piped, want := range map[string]string{"s3cret\n": `"s3cret"`, "s3cret\r\n": `"s3cret"`, "a\n b\n\n": `"a\n b\n\n"`} {
		cmd := h.Command("lab", "stash")
		cmd.Stdin = strings.NewReader(piped)
		equal(t, "value", h.Wait(cmd).Stdout, `{"value":`+want+"}\n")
	}
	h.Fails(2, "core.usage", "lab", "stash")
}

func TestErrorDoesNotRepeatASecret(t *testing.T) {
	h := labHome(t)
	refusal := h.Fails(1, "plugin.error", "lab", "login", "--token", `wrong "guess"`)
	expect.Contains(t, refusal, `the server refused "••••••"`)
}
