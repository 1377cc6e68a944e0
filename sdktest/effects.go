package sdktest

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/rtakit/rta/sdktest/internal/address"
	"github.com/rtakit/rta/sdktest/internal/guard"
	"github.com/rtakit/rta/sdktest/internal/process"
	"github.com/rtakit/rta/sdktest/internal/stacks"
)

// shownLines is how many of the author's lines lead up to an act in a message.
const shownLines = 4

func (d *drive) checkEffects(o observation) {
	d.t.Helper()
	for _, act := range o.acts {
		d.checkAct(act)
	}
	for _, c := range o.changes {
		d.checkChange(c)
	}
	if o.connections > 0 && d.dry() {
		d.fail(RuleDryRunOffline, "%s connected to sdktest.Nowhere: return before connecting, "+
			"or if it only reads say so with sdktest.Skip(sdktest.RuleDryRunOffline, %q, reason)", d.subject(), d.ID)
	}
}

func (d *drive) checkAct(act guard.Act) {
	d.t.Helper()
	tried := d.subject() + " " + d.located(act)
	switch {
	case d.HumanOnly && (act.Kind == guard.BaitRead || act.Kind == guard.BaitRun): // A person may name any file.
	case act.Kind == guard.BaitRead:
		d.fail(RuleDryRun, "%s: an agent could read any file so. Make the input a Path, or open it through an os.Root", tried)
	case act.Kind == guard.BaitRun:
		d.fail(RuleDryRun, "%s: an agent could run any program so. Use no shell, and pass the input after \"--\"", tried)
	case act.Kind == guard.Connection && d.dry():
		d.fail(RuleDryRun, "%s: return before connecting, or %s", tried, d.waysToAllow(act))
	case act.Kind == guard.Connection:
		d.note(RuleDryRun, "%s: %s", tried, d.waysToAllow(act))
	case d.dry():
		d.fail(RuleDryRun, "%s: return a view before the first side effect when req.DryRun is set", tried)
	default:
		d.fail(RuleDryRun, "%s: it is a Read, so make it a Write that honours req.DryRun, or keep its files under HOME or TMPDIR", tried)
	}
}

// waysToAllow takes the name in a lookup, which is not seen, for the one among the defaults.
func (d *drive) waysToAllow(act guard.Act) string {
	return fmt.Sprintf("give it a fake's address with sdktest.WithInputs, or let it through with sdktest.Allow(%q)",
		cmp.Or(act.Address, address.DefaultName(d.Inputs), "host:port"))
}

// located words an act, and falls back on the handler itself where no line could be told.
func (d *drive) located(act guard.Act) string {
	if len(act.Lines) > 0 {
		return attempt(act)
	}
	file, line := stacks.Declared(d.Run)
	return fmt.Sprintf("%s, somewhere under the handler at %s:%d", attempt(act), process.Relative(file), line)
}

func attempt(act guard.Act) string {
	text := "was stopped as it tried to " + act.What
	if act.Program != "" {
		text += ", through the program " + act.Program
	}
	var places []string
	for _, place := range act.Lines[:min(len(act.Lines), shownLines)] {
		places = append(places, process.Relative(place))
	}
	if len(places) > 0 {
		text += ", at " + strings.Join(places, ", from ")
	}
	return text
}

func (d *drive) checkChange(c change) {
	d.t.Helper()
	switch {
	case d.dry():
		d.fail(RuleDryRun, "%s changed %s: return a view before the first side effect when req.DryRun is set (-before +after)\n%s", d.subject(), c.name, c.diff())
	case c.scratch:
		d.note(RuleDryRun, "it is a Read, and changed %s: make it a Write unless that is a cache (-before +after)\n%s", c.name, c.diff())
	default:
		d.fail(RuleDryRun, "it is a Read, and changed %s: make it a Write that honours req.DryRun (-before +after)\n%s", c.name, c.diff())
	}
}
