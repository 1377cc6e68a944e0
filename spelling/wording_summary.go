package spelling

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rtakit/rta/sdk/plugin"
)

// An opening sentence repeats the summary when it has few more words, and most are the summary's.
const (
	maxExtraWords    = 3
	minSharedPercent = 80
)

func (t tool) repeatsSummary() []plugin.Problem {
	sentence, _, _ := strings.Cut(t.text.text, ". ")
	opening, summary := vocabularyOf(sentence), vocabularyOf(t.Summary)
	shared := 0
	for word := range opening {
		if summary.has(word) {
			shared++
		}
	}
	if !known(sentence) || shared == 0 || len(opening) > len(summary)+maxExtraWords || shared*100 < len(opening)*minSharedPercent {
		return nil
	}
	return []plugin.Problem{t.text.given(t.summary.at).problem(ruleRepeatsSummary, span{0, len(sentence)},
		"%s opens with %s, which an agent has just read as the summary: start with what the summary does not say", t.text.subject, quote(sentence))}
}

// vocabulary is a set of lower-case words, in which a word and its plural are one.
type vocabulary map[string]bool

func vocabularyOf(text string) vocabulary {
	v := vocabulary{}
	for _, word := range lowerWords(text) {
		if !v.has(word) {
			v[word] = true
		}
	}
	return v
}

func lowerWords(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !alphanumeric(r) })
}

func (v vocabulary) has(word string) bool {
	for _, ending := range []struct{ singular, plural string }{{"", "s"}, {"", "es"}, {"y", "ies"}} {
		if v.hasWith(word, ending.singular, ending.plural) || v.hasWith(word, ending.plural, ending.singular) {
			return true
		}
	}
	return v[word]
}

// hasWith looks for word with one ending in place of another. "As" is no plural of "a".
func (v vocabulary) hasWith(word, ending, replacement string) bool {
	stem, ok := strings.CutSuffix(word, ending)
	return ok && len(stem) > 1 && v[stem+replacement]
}

func (t tool) summaryStyle() (notes []plugin.Problem) {
	if first, size := utf8.DecodeRuneInString(t.Summary); unicode.IsLower(first) {
		notes = append(notes, t.summary.note(ruleSummaryStyle, span{0, size}, "the summary starts in lower case: start it with a capital, as the others in a list do"))
	}
	if end := len(t.Summary); strings.HasSuffix(t.Summary, ".") && !strings.HasSuffix(t.Summary, "..") {
		notes = append(notes, t.summary.note(ruleSummaryStyle, span{end - 1, end}, "the summary ends with a full stop: drop it, since a summary is a title"))
	}
	return notes
}

func (t tool) sameAgent() []plugin.Problem {
	if t.Agent == "" || t.Agent != t.Description {
		return nil
	}
	return []plugin.Problem{t.text.given(t.at.Field("Description")).note(ruleSameAgent, span{},
		"the agent text is the description, which agents are shown anyway: drop Agent")}
}

// keywordNotes finds the keywords that add nothing to a search.
func keywordNotes(c plugin.Capability, at plugin.ValuePath) (notes []plugin.Problem) {
	for i, keyword := range c.Keywords {
		for _, d := range []declared{{text: c.ID, at: at.Field("ID"), subject: "the ID"}, summaryOf(c, at)} {
			if keyword != "" && slices.ContainsFunc(lowerWords(d.text), func(word string) bool { return strings.HasPrefix(word, keyword) }) {
				notes = append(notes, declared{at: at.Field("Keywords").Index(i)}.given(d.at).note(ruleKeyword, span{},
					"a search for keyword %s already finds a word of %s: drop it", quote(keyword), d.subject))
				break
			}
		}
	}
	return notes
}
