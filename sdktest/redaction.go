package sdktest

import (
	"regexp"
	"slices"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

func (d *drive) checkRedaction(answer view.View) {
	d.t.Helper()
	hasRecords, hasMasks := false, false
	for v := range view.Walk(answer) {
		names, redacted := maskable(v)
		hasRecords, hasMasks = hasRecords || len(names) > 0, hasMasks || len(redacted) > 0
		d.checkMasks(names, redacted)
		d.checkRevealPairs(v)
	}
	if d.Reveals {
		return
	}
	guarded := d.NeedsGrant || slices.ContainsFunc(d.Inputs, func(f plugin.Field) bool { return f.Type.Sensitive() })
	if leaked := d.checkSecrets(answer); !leaked && guarded && hasRecords && !hasMasks {
		d.note(RuleRedaction, "it takes a secret or needs a grant, and marks nothing Redacted: check that no value in its answer is one to mask")
	}
}

// maskable returns the keys or columns of a view, and those that it says to mask.
func maskable(v view.View) (names, redacted []string) {
	switch v := v.(type) {
	case view.KeyValue:
		for _, pair := range v.Pairs {
			names = append(names, pair.Key)
		}
		return names, v.Redacted
	case view.Table:
		for _, column := range v.Columns {
			names = append(names, column.Name)
		}
		return names, v.Redacted
	}
	return nil, nil
}

func (d *drive) checkMasks(names, redacted []string) {
	d.t.Helper()
	if d.Reveals && len(redacted) > 0 {
		d.fail(RuleRedaction, "it is a reveal, yet marks %q Redacted, which masks it whatever the grant: return the value unmarked", redacted)
		return
	}
	for _, name := range redacted {
		if !slices.Contains(names, name) {
			d.fail(RuleRedaction, "Redacted names %q, which is no key or column of its view, so it masks nothing: use one of %q", name, names)
		}
	}
}

func (d *drive) checkRevealPairs(v view.View) {
	d.t.Helper()
	record, _ := v.(view.KeyValue)
	for _, pair := range record.Pairs {
		if pair.Key != view.RevealKey {
			continue
		}
		switch target, namespace := d.suite.called(pair.Value); {
		case target.Reveals:
		case namespace != "" && namespace != d.suite.plugin.Name:
			d.note(RuleRedaction, "its %q pair points at another plugin, %s: check that the capability there is a reveal", pair.Key, namespace)
		default:
			d.fail(RuleRedaction, "its %q pair, %q, does not point at a capability that Reveals: spell such a call with req.Surface().Call", pair.Key, pair.Value)
		}
	}
}

// call matches a capability as any surface spells it: rta a b c, a.b.c or a_b_c.
var call = regexp.MustCompile(strings.ReplaceAll(`\brta (NAME) (NAME)(?: (NAME))?|(NAME)[._](NAME)(?:[._](NAME))?`, "NAME", `[a-z][a-z0-9-]*`))

// called returns the namespace of the first call that text spells, and the capability if it is the plugin's.
func (s *suite) called(text string) (c plugin.Capability, namespace string) {
	match := call.FindStringSubmatch(text)
	if match == nil {
		return c, ""
	}
	words := strings.Fields(strings.Join(match[1:], " "))
	c, declared := s.capability(strings.Join(words, "."))
	if !declared { // On a command line, the third word may be a positional.
		c, _ = s.capability(strings.Join(words[:2], "."))
	}
	return c, words[0]
}
