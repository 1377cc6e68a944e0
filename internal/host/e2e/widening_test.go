package e2e

import (
	"strings"
	"testing"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/internal/host/trust"
)

func TestTrustAsksBeforeAWidening(t *testing.T) {
	h := newHome(t)
	build := func(class string) { wrapLab(t, h, "lab", "export LAB_WIPE="+class) }
	build("destructive")
	h.OK("plugin", "trust", "lab")
	h.OK("plugin", "allow", "lab")

	build("read")
	unasked := h.Run("plugin", "trust", "lab")
	equal(t, "exit", unasked.Exit, 3)
	expect.Contains(t, unasked.Stdout, "lab.wipe", `the class is lowered from "destructive" to "read": an agent needs no grant`)
	declined := h.Terminal("plugin", "trust", "lab")
	declined.Expect("Trust it? [y/N]")
	declined.Type("n\n")
	equal(t, "exit", declined.Wait(), 3)
	expect.Contains(t, declined.Output(), "the class is lowered")
	h.Fails(1, "plugin.untrusted", "lab", "echo")
	equal(t, "trusts in the record", strings.Count(h.OK("agent", "log"), "plugin trust"), 1)

	build("destructive")
	h.OK("lab", "read", h.WriteFile(".ssh/key", "still allowed"))

	build("write")
	expect.Contains(t, h.OK("plugin", "trust", "lab", "--yes"), "the class is lowered", "trusted")
	build("read")
	agreed := h.Terminal("plugin", "trust", "lab")
	agreed.Expect("Trust it? [y/N]")
	agreed.Type("y\n")
	equal(t, "exit", agreed.Wait(), 0)

	build("destructive")
	expect.Lacks(t, h.OK("plugin", "trust", "lab"), "class")
}

func TestTrustHoldsAFileToItsDigest(t *testing.T) {
	h := newHome(t)
	path, mark := tattler(t, h, "1")
	digest, err := trust.Digest(path)
	expect.NoError(t, err)
	other := strings.Repeat("0", len(digest))
	expect.Contains(t, h.Fails(1, "plugin.digest", "plugin", "trust", "lab", "--sha256", other), digest)
	h.Fails(1, "plugin.digest", "plugin", "trust", "lab", "--sha256", other, "--dry-run")
	for _, malformed := range []string{"", digest[:12], digest + "0"} {
		h.Fails(2, "core.usage", "plugin", "trust", "lab", "--sha256", malformed)
	}
	h.Fails(2, "core.usage", "plugin", "trust", "--sha256", digest)
	equal(t, "it ran", exists(mark), false)
	h.OK("plugin", "trust", "lab", "--sha256", strings.ToUpper(digest))
	h.OK("lab", "echo")
}
