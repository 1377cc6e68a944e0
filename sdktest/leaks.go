package sdktest

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/rtakit/rta/internal/sdk/input"
	"github.com/rtakit/rta/internal/sdk/secrets"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
	"github.com/rtakit/rta/sdktest/internal/generate"
)

// The suite judges an answer before the host has masked the secrets in it: the
// host's mask is a second line, which misses a short secret and a changed one.

// distinctive matches a secret that no data holds by chance, as it may hold "postgres".
var distinctive = regexp.MustCompile(`(?s).{12}|\pL\PL|\PL\pL`)

// checkSecrets reports whether the answer gave one away.
func (d *drive) checkSecrets(answer view.View) (leaked bool) {
	d.t.Helper()
	shown := textOf(answer)
	for _, f := range d.Inputs {
		if d.leaks(f, shown) {
			leaked = true
			d.failLeak(f, answer)
		}
	}
	return leaked
}

func (d *drive) leaks(f plugin.Field, shown string) bool {
	d.t.Helper()
	if canary, planted := d.canaries[f.Name]; planted {
		return holdsCanary(shown, canary)
	}
	found := slices.DeleteFunc(secrets.Of([]plugin.Field{f}, d.inputs), func(secret string) bool { return !holds(shown, secret) })
	if len(found) == 0 {
		return false
	}
	// Another secret in its place tells an echo from data that happens to match.
	canary := newCanary()
	again := d.answerWith(f, canary)
	found = slices.DeleteFunc(found, func(secret string) bool { return holds(again, secret) })
	if holdsCanary(again, canary) || slices.ContainsFunc(found, func(secret string) bool { return d.onlyIn(f, secret) }) {
		return true
	}
	if len(found) > 0 {
		d.note(RuleRedaction, "its answer holds the text of the secret in %q, which may be chance: a longer secret would tell", f.Name)
	}
	return false
}

// answerWith returns the text of the answer to a call in which the canary stands for the input's secret.
func (d *drive) answerWith(f plugin.Field, canary string) string {
	d.t.Helper()
	if d.real || d.sandbox.Ended() {
		return ""
	}
	var texts []string
	for _, text := range input.Texts(d.inputs[f.Name]) {
		swapped := strings.ReplaceAll(secrets.MaskPasswords(text), view.Mask, canary)
		if swapped == text && f.Type.Sensitive() {
			swapped = canary
		}
		texts = append(texts, swapped)
	}
	inputs := maps.Clone(d.inputs)
	if inputs[f.Name] = texts[0]; f.Type.Repeatable() {
		inputs[f.Name] = texts
	}
	o := d.call(inputs)
	d.checkEffects(o)
	d.checkReturned(o)
	return textOf(o.View)
}

// onlyIn reports whether the secret can have come from nowhere but that input.
func (d *drive) onlyIn(f plugin.Field, secret string) bool {
	return distinctive.MatchString(secret) && !slices.ContainsFunc(d.Inputs, func(other plugin.Field) bool {
		texts := strings.Join(append(slices.Clone(input.Texts(d.inputs[other.Name])), input.Texts(other.Default)...), "\n")
		return other.Name != f.Name && !other.Type.Sensitive() && holds(secrets.MaskPasswords(texts), secret)
	})
}

func (d *drive) checkGeneratedSecrets(c generate.Case, answer view.View) {
	d.t.Helper()
	shown := textOf(answer)
	for _, f := range d.Inputs {
		canary, planted := d.canaries[f.Name]
		if _, varied := c[f.Name]; varied {
			canary, planted = generate.Canary, f.Type.Sensitive()
		}
		if planted && !d.Reveals && holdsCanary(shown, canary) {
			d.failLeak(f, answer)
		}
	}
}

func (d *drive) failLeak(f plugin.Field, answer view.View) {
	d.t.Helper()
	what, remedy := "the secret input", "leave it out, or list its key or column in Redacted"
	if !f.Type.Sensitive() {
		what = "the password in the input"
	}
	if _, failed := answer.(*view.Error); failed {
		remedy = "leave it out of the error"
	}
	d.fail(RuleRedaction, "%s gave back %s %q unmasked: %s", d.subject(), what, f.Name, remedy)
}

// textOf returns all that an answer does not mark as redacted.
func textOf(answer view.View) string {
	var all strings.Builder
	view.Map(answer, func(text string) string {
		all.WriteString(text + "\n")
		return text
	})
	return all.String()
}

// holds looks for every spelling of the secret that the host knows.
func holds(text, secret string) bool { return secrets.Masker([]string{secret}).Replace(text) != text }

func holdsCanary(text, canary string) bool {
	return strings.Contains(strings.ToLower(text), canary) || holds(text, canary)
}
