package sdktest

import (
	"slices"
	"testing"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/sdktest/internal/guard"
)

// checkIdempotence comes after every dry run and Read, which are to find dir as the test left it.
func (s *suite) checkIdempotence(t *testing.T) {
	t.Helper()
	for _, id := range s.forReal {
		if c, _ := s.capability(id); !c.Idempotent || c.Safety == plugin.Read {
			s.verdictOn(t, id).fail(ruleIdempotent, "WithRealRuns names no Write or Destructive capability that is Idempotent: correct the ID, or remove it")
		}
	}
	for _, c := range s.plugin.Capabilities {
		if c.Idempotent && c.Safety != plugin.Read && slices.Contains(s.forReal, c.ID) {
			t.Run(c.ID+" twice", func(t *testing.T) { t.Helper(); s.newDrive(t, c).runTwice() })
		}
	}
}

func (d *drive) runTwice() {
	d.t.Helper()
	d.real = true
	defer d.stop()
	if d.suite.fixture.misfed[d.ID] || !d.start() {
		return
	}
	first, ok := d.callForReal()
	if failure, failed := first.View.(*view.Error); failed && ok {
		d.fail(ruleIdempotent, "%s ended in the error %q (%s): give it inputs that work with sdktest.WithInputs", d.subject(), failure.Message, failure.Code)
	}
	if d.failed {
		return
	}
	if len(first.changes) == 0 {
		d.note(ruleIdempotent, "%s changed none of the suite's directories, and what it does to a server is not seen", d.subject())
	}
	second, _ := d.callForReal() // It may well say that there is nothing left to do.
	for _, c := range second.changes {
		d.checkRepeat(c)
	}
}

func (d *drive) callForReal() (o observation, returned bool) {
	d.t.Helper()
	o = d.call(d.inputs)
	for _, act := range o.acts {
		remedy := "point its paths at dir with sdktest.WithInputs"
		if act.Kind == guard.Connection {
			remedy = d.waysToAllow(act)
		}
		d.fail(ruleIdempotent, "%s %s: %s", d.subject(), d.located(act), remedy)
	}
	if o.Refusal != "" {
		d.fail(ruleIdempotent, "it could not be run for real: %s", o.Refusal)
		return o, false
	}
	if returned = d.checkReturned(o); returned && o.View != nil {
		d.checkAnswer(o.View)
	}
	return o, returned
}

// checkRepeat lets a file be written again with the same content.
func (d *drive) checkRepeat(c change) {
	d.t.Helper()
	diff := c.before.Undated().Diff(c.after.Undated())
	switch {
	case diff == "":
	case c.temporary:
		d.note(ruleIdempotent, "its second run left more in %s (-first +second)\n%s", c.name, diff)
	default:
		d.fail(ruleIdempotent, "it is Idempotent, yet its second run changed %s again: make it overwrite, or drop the claim (-first +second)\n%s", c.name, diff)
	}
}
