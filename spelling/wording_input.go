package spelling

import (
	"slices"
	"strings"
	"unicode"

	"github.com/rtakit/rta/sdk/plugin"
)

// inputNameProblems holds an input to the names and types that callers expect from every plugin.
func inputNameProblems(f plugin.Field, at plugin.ValuePath) []plugin.Problem {
	name := declared{at: at.Field("Name")}
	switch f.Name {
	case "max-results", "max-items", "page-size", "pagesize", "per-page", "top", "num", "rows":
		return []plugin.Problem{name.note(ruleLimitName, span{}, `input %q is what other capabilities call "limit": use that name`, f.Name)}
	}
	switch f.Name[strings.LastIndex(f.Name, "-")+1:] {
	case "timeout", "wait", "ttl", "interval", "delay", "duration", "age":
		return lengthOfTime(f, at, name.given(at.Field("Type")))
	}
	return nil
}

func lengthOfTime(f plugin.Field, at plugin.ValuePath, name declared) []plugin.Problem {
	numeric := f.Type == plugin.Int || f.Type == plugin.Float
	switch {
	case numeric && !namesUnit(f.Help):
		p := name.given(at.Field("Help")).problem(ruleTimeUnit, span{},
			"input %s is a length of time whose help names no unit: make it a plugin.Duration, or say the unit", quote(f.Name))
		p.Missing = f.Help == ""
		return []plugin.Problem{p}
	case numeric || f.Type == plugin.String:
		return []plugin.Problem{name.note(ruleTimeUnit, span{},
			"input %s is a length of time of type %s: make it a plugin.Duration, whose values carry their unit", quote(f.Name), f.Type)}
	}
	return nil
}

func namesUnit(help string) bool {
	// Splitting at digits too finds the unit of "500ms".
	words := strings.FieldsFunc(strings.ToLower(help), func(r rune) bool { return !unicode.IsLetter(r) })
	return slices.ContainsFunc(words, func(word string) bool {
		switch strings.TrimSuffix(word, "s") {
		case "nanosecond", "microsecond", "millisecond", "second", "minute", "hour", "day", "week", "month", "year",
			"nsec", "usec", "msec", "milli", "sec", "min", "hr", "hop":
			return true
		}
		return word == "ms" || word == "ns" || word == "µs"
	})
}
