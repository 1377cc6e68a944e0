package charset

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

const probes = "aA-./';\n"

// summary gives the probes that can stand anywhere, those that can come first, and ".." and "empty" where they can be.
func summary(t Texts) string {
	among := func(s Set) string {
		return strings.Join(slices.DeleteFunc(strings.Split(probes, ""), func(c string) bool { return !strings.ContainsFunc(c, s.Has) }), "")
	}
	return among(t.Anywhere) + " " + among(t.First) + map[bool]string{true: " .."}[t.DotDot] + map[bool]string{true: " empty"}[t.Empty]
}

const unchecked = probes + " " + probes + " .."

var matching = map[string]string{
	`^[a-z_]+$`:              "a a",
	`\A[a-z]*\z`:             "a a empty",
	`(?i)^a$`:                "aA aA",
	`^[a-z][a-z.-]{0,62}$`:   "a-. a ..",
	`^[a-z]+(\.[a-z]+)*$`:    "a. a",
	`^a?\.b?\.$`:             "a. a. ..",
	`^(a|-b)$|^/$`:           "a-/ a-/",
	`^[^']+$`:                "aA-./;\n aA-./;\n ..",
	`^.+$`:                   "aA-./'; aA-./'; ..",
	`^[a-z]+`:                probes + " a ..",
	`^[a-z]*`:                unchecked + " empty",
	`[a-z]+$`:                unchecked,
	`^a|b$`:                  unchecked,
	`(?m)^[a-z]+$`:           unchecked,
	`^[a-z]+(?:$|/)`:         probes + " a ..",
	`(?:^a$)+|(?m:^)b(?m:$)`: unchecked,
}

var notMatching = map[string]string{
	`[^a-z_]`:       "a a empty",
	`(?i)([^a-z]+)`: "aA aA empty",
	`[';]|/`:        "aA-.\n aA-.\n .. empty",
	`^-|\.\.`:       probes + " aA./';\n empty",
}

func TestMatching(t *testing.T) {
	for pattern, want := range matching {
		if texts, ok := Matching(pattern); !ok || summary(texts) != want {
			t.Errorf("%s: got %q, want %q", pattern, summary(texts), want)
		}
	}
	if texts, ok := Matching("("); ok || summary(texts) != summary(Any()) {
		t.Errorf("an invalid pattern gives %q, %v", summary(texts), ok)
	}
}

func TestNotMatching(t *testing.T) {
	for pattern, want := range notMatching {
		if texts, exact := NotMatching(pattern); !exact || summary(texts) != want {
			t.Errorf("%s: got %q, %v, want %q", pattern, summary(texts), exact, want)
		}
	}
	for _, pattern := range []string{"(", `^[^a-z]+$`, `[^a-z]{2}`, `(?i)drop`} {
		if texts, exact := NotMatching(pattern); exact || summary(texts) != summary(Any()) {
			t.Errorf("%s: got %q, %v, want nothing learnt", pattern, summary(texts), exact)
		}
	}
}

// The regexp package is the oracle: no text may fall outside the description of its side.
func FuzzDescriptions(f *testing.F) {
	for _, patterns := range []map[string]string{matching, notMatching} {
		for pattern := range patterns {
			for _, text := range []string{"", "a", "A", "-b", "a..a", "a\n;", ";\na", "a/'"} {
				f.Add(pattern, text)
			}
		}
	}
	f.Fuzz(func(t *testing.T, pattern, text string) {
		re, err := regexp.Compile(pattern)
		if err != nil {
			return
		}
		texts, _ := NotMatching(pattern)
		if re.MatchString(text) {
			texts, _ = Matching(pattern)
		}
		for i, c := range text {
			if !texts.Anywhere.Has(c) || i == 0 && !texts.First.Has(c) {
				t.Errorf("%q at %d is ruled out", c, i)
			}
		}
		if strings.Contains(text, "..") && !texts.DotDot || text == "" && !texts.Empty {
			t.Errorf("it is ruled out by %q", summary(texts))
		}
	})
}
