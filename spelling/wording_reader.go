package spelling

import (
	"regexp"
	"strings"
	"sync"

	"github.com/rtakit/rta/sdk/plugin"
)

var terminalPhrase = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(strings.ReplaceAll(`(?i)\b(from a terminal|(at|on) (a|the) terminal|on the CLI|read from a pipe|piping|`+
		`shell history|(on|from|in) the dashboard|dashboard tiles?|the TUI)\b`, " ", `\s+`))
})

// TerminalWording returns the first phrase of text that speaks to someone at a
// terminal, such as "from a terminal" or "the TUI", or "" when there is none.
func TerminalWording(text string) string {
	if phrases := terminalPhrases(text); len(phrases) > 0 {
		return phrases[0].in(text)
	}
	return ""
}

func terminalPhrases(text string) (phrases []span) {
	if !mayAddressTerminal(strings.ToLower(text)) {
		return nil
	}
	for _, m := range terminalPhrase().FindAllStringIndex(text, -1) {
		if !inWord(runeBefore(text, m[0])) && !inWord(runeAt(text, m[1])) {
			phrases = append(phrases, span{m[0], m[1]})
		}
	}
	return phrases
}

// mayAddressTerminal spares most texts the regular expression, which is many times slower.
func mayAddressTerminal(lower string) bool {
	for _, word := range []string{"terminal", "cli", "pip", "history", "dashboard", "tui"} {
		if strings.Contains(lower, word) {
			return true
		}
	}
	return false
}

func addressesTerminal(d declared) (problems []plugin.Problem) {
	for _, phrase := range terminalPhrases(d.text) {
		problems = append(problems, d.problem(ruleTerminal, phrase,
			"in %s, %s speaks to someone at a terminal, and an agent reads it: reword it, or keep it in a Description beside an Agent text",
			d.subject, quote(phrase.in(d.text))))
	}
	return problems
}

// namesLocal finds the inputs that a text names and the tool's schema does not have.
func (t tool) namesLocal(d declared) (problems []plugin.Problem) {
	const message = "%s names the Local input %q, which an agent's schema does not have: %s"
	if len(t.locals) == 0 {
		return nil
	}
	named := func(s span) (declared, bool) {
		input, ok := t.locals[s.in(d.text)]
		if !ok {
			return d, false
		}
		return d.given(input.Field("Name"), input.Field("Local")), true
	}
	for _, r := range parse(d.text).regions {
		if d, ok := named(r.span); ok && r.code {
			p := d.problem(ruleLocalInput, r.span, message, d.subject, r.in(d.text), asSetting(r.in(d.text)))
			if calledSetting(d.text, r.span) {
				p.Severity = plugin.SeverityNote
			}
			problems = append(problems, p)
		}
		for w := range words(d.text, r.span) {
			// A name without a dash is as likely to be plain English.
			if d, ok := named(w); ok && !r.code && strings.Contains(w.in(d.text), "-") {
				problems = append(problems, d.note(ruleLocalInput, w, message, d.subject, w.in(d.text), asSetting(w.in(d.text))))
			}
		}
	}
	return problems
}

// calledSetting reports whether a name stands in the words that Surface.SettingName gives an agent, which tell it that it cannot set that.
func calledSetting(text string, name span) bool {
	phrase := plugin.SurfaceMCP.SettingName(name.in(text))
	start := name.start - strings.Index(phrase, "`") - 1
	return start >= 0 && strings.EqualFold(text[start:min(start+len(phrase), len(text))], phrase)
}
