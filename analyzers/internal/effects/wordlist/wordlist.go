// Package wordlist matches names against the space-separated lists that the tables of effects are written in.
package wordlist

import "strings"

// Has reports whether one of the list's patterns matches the name. A pattern may hold one star.
func Has(list, name string) bool {
	for pattern := range strings.FieldsSeq(list) {
		prefix, suffix, starred := strings.Cut(pattern, "*")
		if pattern == name || starred && strings.HasPrefix(name, prefix) && strings.HasSuffix(name[len(prefix):], suffix) {
			return true
		}
	}
	return false
}

// TrimSuffix returns the name without the first of the list's words that ends it.
func TrimSuffix(list, name string) string {
	for suffix := range strings.FieldsSeq(list) {
		if rest, ok := strings.CutSuffix(name, suffix); ok {
			return rest
		}
	}
	return name
}
