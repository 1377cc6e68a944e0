package plugin

import (
	"fmt"
	"math"
	"strings"
	"time"
)

// ParseDuration reads what [time.ParseDuration] does, and also the units d
// (24 hours) and w (7 days). A bare number other than 0 is refused.
func ParseDuration(text string) (time.Duration, error) {
	if d, err := time.ParseDuration(text); err == nil {
		return d, nil
	}
	rest, negative := strings.CutPrefix(text, "-")
	if !negative {
		rest = strings.TrimPrefix(rest, "+")
	}
	total, ok := sumTerms(rest)
	if !ok {
		return 0, fmt.Errorf("%q is not a duration: write a number and a unit, such as 30s, 5m or 2d", text)
	}
	if negative {
		return -total, nil
	}
	return total, nil
}

func sumTerms(text string) (total time.Duration, ok bool) {
	const numeral = digits + "."
	for text != "" {
		afterNumber := strings.TrimLeft(text, numeral)
		rest := strings.TrimLeftFunc(afterNumber, func(r rune) bool { return !strings.ContainsRune(numeral, r) })
		term, valid := parseTerm(strings.TrimSuffix(text, afterNumber), strings.TrimSuffix(afterNumber, rest))
		if !valid || term > math.MaxInt64-total {
			return 0, false
		}
		total, text, ok = total+term, rest, true
	}
	return total, ok
}

func parseTerm(number, unit string) (time.Duration, bool) {
	times := time.Duration(1)
	switch unit {
	case "d":
		unit, times = "h", 24
	case "w":
		unit, times = "h", 7*24
	}
	d, err := time.ParseDuration(number + unit)
	return d * times, err == nil && number != "" && unit != "" && d <= math.MaxInt64/times
}

func asDuration(v any) (time.Duration, bool) {
	text, _ := asString(v)
	d, err := ParseDuration(text)
	return d, err == nil
}
