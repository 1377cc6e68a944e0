package e2e

import (
	"fmt"
	"os/exec"
	"slices"
	"testing"
	"time"

	"github.com/rtakit/rta/host/hosttest"
	"github.com/rtakit/rta/host/trust"
)

// compare runs two commands in turn, and reports their median times and the ratio of those.
func compare(b *testing.B, name string, measured func() *exec.Cmd, baseName string, base func() *exec.Cmd) {
	var times [2][]time.Duration
	for b.Loop() {
		for i, command := range []func() *exec.Cmd{measured, base} {
			cmd, start := command(), time.Now()
			if out, err := cmd.CombinedOutput(); err != nil {
				b.Fatalf("%s: %v\n%s", cmd, err, out)
			}
			times[i] = append(times[i], time.Since(start))
		}
	}
	median := func(d []time.Duration) float64 { slices.Sort(d); return d[len(d)/2].Seconds() * 1000 }
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(times[0]), name+"-ms")
	b.ReportMetric(median(times[1]), baseName+"-ms")
	b.ReportMetric(median(times[0])/median(times[1]), name+"/"+baseName)
}

// BenchmarkWholeCall compares a whole rta process with a minimal go-plugin host
// that uses SecureConfig and AutoMTLS, on the same plugin. The goal is 0.5.
func BenchmarkWholeCall(b *testing.B) {
	h := hosttest.New(b)
	lab := h.Install("lab", labPackage)
	digest, err := trust.Digest(lab)
	check(b, err)
	minimal := hosttest.Build(b, "./testdata/minimalhost")
	compare(b,
		"rta", func() *exec.Cmd { return h.Command("lab", "echo") },
		"minimal", func() *exec.Cmd { return h.Program(minimal, lab, digest, "lab.echo") })
}

// BenchmarkHelp compares "rta --help" with 50 trusted plugins, of 11 capabilities
// each, and with none. The goal is 2.
func BenchmarkHelp(b *testing.B) {
	crowded, empty := hosttest.New(b), hosttest.New(b)
	for i := range 50 {
		name := fmt.Sprint("lab", i)
		wrapLab(b, crowded, name, "")
		crowded.OK("plugin", "trust", name)
	}
	contains(b, crowded.OK("--help"), "lab0 ", "lab49 ")
	compare(b,
		"fifty", func() *exec.Cmd { return crowded.Command("--help") },
		"none", func() *exec.Cmd { return empty.Command("--help") })
}
