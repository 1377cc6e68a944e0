package authority

import (
	"strings"

	"github.com/rtakit/rta/analyzers/finding"
	"github.com/rtakit/rta/sdk/plugin"
)

// behaviour compares what a capability's handler can do, where that was worked out on both sides.
func (r recorder) behaviour(c both[plugin.Capability]) {
	before, followedThen := c.before.in.Handler(c.before.value.ID)
	after, followedNow := c.after.in.Handler(c.after.value.ID)
	if !followedThen || !followedNow {
		return
	}
	// A gate that could not be evaluated may be none.
	now := c.after.value
	free := (now.Safety == plugin.Read || !c.after.known("Safety")) && !now.NeedsGrant && !now.HumanOnly
	r.verdicts(before, after, free)
	for _, effect := range without(before.Effects, after.Effects) {
		if name, isMask := mask(effect); isMask {
			r.add(Widens, "it no longer masks %q", name)
		} else {
			r.add(Other, "an effect is gone: %q", effect)
		}
	}
	for _, effect := range without(after.Effects, before.Effects) {
		switch name, isMask := mask(effect); {
		case isMask:
			r.add(Other, "it now masks %q", name)
		case free:
			r.add(Widens, "it %s, and has a new effect: %q", r.words.free, effect)
		default:
			r.add(Other, "it has a new effect: %q", effect)
		}
	}
}

func mask(effect string) (name string, ok bool) { return strings.CutPrefix(effect, "masks ") }

func (r recorder) verdicts(before, after finding.Handler, free bool) {
	switch was, is := before.Verdict == finding.Verified, after.Verdict == finding.Verified; {
	case was && !is:
		r.add(Widens, "its handler is no longer verified: %q", after.Reason)
	case is && !was:
		r.add(Other, "its handler is now verified")
	case free && after.Verdict == finding.Unverified && !after.Waived:
		r.add(Unknown, "it %s, and may have effects that are not seen: %q", r.words.free, after.Reason)
	}
}
