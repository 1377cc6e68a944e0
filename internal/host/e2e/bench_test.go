package e2e

import (
	"fmt"
	"os/exec"
	"testing"

	"github.com/rtakit/rta/internal/expect"
	"github.com/rtakit/rta/internal/host/hosttest"
	"github.com/rtakit/rta/internal/host/trust"
	"github.com/rtakit/rta/internal/turns"
)

// BenchmarkWholeCall compares a whole rta process with a minimal go-plugin host
// that uses SecureConfig and AutoMTLS, on the same plugin. The goal is 0.5.
func BenchmarkWholeCall(b *testing.B) {
	h := hosttest.New(b)
	lab := h.Install("lab", labPackage)
	digest, err := trust.Digest(lab)
	expect.NoError(b, err)
	minimal := hosttest.Build(b, "./testdata/minimalhost")
	turns.Race(b, map[string]turns.Contender{
		"rta":     turns.Command(b, func() *exec.Cmd { return h.Command("lab", "echo") }),
		"minimal": turns.Command(b, func() *exec.Cmd { return h.Program(minimal, lab, digest, "lab.echo") }),
	}).Report("rta", "rta/minimal")
}

// BenchmarkHelp compares "rta --help" with 50 trusted plugins and with none. The goal is 2.
func BenchmarkHelp(b *testing.B) {
	crowded, empty := hosttest.New(b), hosttest.New(b)
	for i := range 50 {
		name := fmt.Sprint("lab", i)
		wrapLab(b, crowded, name, "")
		crowded.OK("plugin", "trust", name)
	}
	expect.Contains(b, crowded.OK("--help"), "lab0 ", "lab49 ")
	turns.Race(b, map[string]turns.Contender{
		"fifty": turns.Command(b, func() *exec.Cmd { return crowded.Command("--help") }),
		"none":  turns.Command(b, func() *exec.Cmd { return empty.Command("--help") }),
	}).Report("fifty", "fifty/none")
}
