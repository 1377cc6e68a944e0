package sdktest

import (
	"slices"
	"testing"
	"time"

	"github.com/rtakit/rta/sdk/plugin"
)

const (
	// fuzzTimeout keeps a run within the 10 s after which go test takes its worker for deadlocked.
	fuzzTimeout = 5 * time.Second
	// maxFuzzed is how many capabilities keep their process between runs.
	maxFuzzed = 32
)

// Fuzz hands the inputs that [Check] generates to go test -fuzz as its seeds, and holds
// each run to [RuleGenerated]. Handlers run in another process, so the search is not guided by their coverage.
//
//	func FuzzInputs(f *testing.F) { sdktest.Fuzz(f, Plugin(), sdktest.WithInputs(inputs)) }
func Fuzz(f *testing.F, p plugin.Plugin, opts ...Option) {
	f.Helper()
	s := newSuite(f, p, opts)
	if s == nil {
		return
	}
	if problems := plugin.Errors(plugin.Validate(p)); len(problems) > 0 {
		s.report(f, problems)
		return
	}
	z := &fuzzer{}
	f.Cleanup(func() { z.stopAll(f) })
	for _, c := range p.Capabilities {
		z.add(f, s.newDrive(f, c))
	}
	if s.unguarded != "" {
		warn(f, p.Name+": nothing was fuzzed, because nothing here could stop a handler from doing harm ("+string(s.unguarded)+")")
		f.SkipNow()
	}
	if len(z.targets) == 0 {
		f.Skip("no capability that may be run has an input to vary")
	}
	f.Fuzz(z.run)
}

// fuzzer keeps the processes of the capabilities that were run last.
type fuzzer struct {
	targets []fuzzTarget
	running []*drive
}

// fuzzTarget is one input of one capability.
type fuzzTarget struct {
	*drive
	field plugin.Field
}

func (z *fuzzer) add(f *testing.F, d *drive) {
	f.Helper()
	g := d.generator()
	if !d.mayRun() || d.waives(RuleGenerated) || len(g.Fields()) == 0 || len(z.targets) == 0 && !z.start(f, d) {
		return
	}
	singles := g.Singles()
	for _, field := range g.Fields() {
		for _, c := range singles {
			if value, varied := c[field.Name]; varied {
				f.Add(uint(len(z.targets)), g.AsText(value))
			}
		}
		z.targets = append(z.targets, fuzzTarget{d, field})
	}
}

func (z *fuzzer) run(t *testing.T, n uint, text string) {
	target := z.targets[n%uint(len(z.targets))]
	c, accepted := target.generator().FromText(target.field, text)
	if !accepted || !z.start(t, target.drive) {
		return
	}
	if f := target.try(c, min(target.suite.timeout, fuzzTimeout)); f.kind != "" {
		target.reportFault(c, f)
	}
}

// start also makes the drive report to t.
func (z *fuzzer) start(t testing.TB, d *drive) bool {
	t.Helper()
	if !slices.Contains(z.running, d) {
		if len(z.running) == maxFuzzed {
			z.stopAll(t)
		}
		z.running = append(z.running, d)
	}
	d.verdict = d.suite.verdictOn(t, d.ID)
	return d.start()
}

func (z *fuzzer) stopAll(t testing.TB) {
	t.Helper()
	for _, d := range z.running {
		d.verdict = d.suite.verdictOn(t, d.ID)
		d.stop()
	}
	z.running = nil
}
