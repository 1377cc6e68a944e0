package plugin

import (
	"slices"
	"strings"
)

const (
	lowercase = "abcdefghijklmnopqrstuvwxyz"
	uppercase = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	digits    = "0123456789"

	maxNameBytes    = 64
	maxKeywordBytes = 24
)

// isWord reports whether s matches [a-z0-9][a-z0-9-]*.
func isWord(s string) bool {
	return s != "" && s[0] != '-' && strings.Trim(s, lowercase+digits+"-") == ""
}

// isName reports whether s matches [a-z][a-z0-9-]* and is short enough.
func isName(s string) bool { return isWord(s) && s[0] >= 'a' && len(s) <= maxNameBytes }

func isDotted(s string) bool {
	return !slices.ContainsFunc(strings.Split(s, "."), func(part string) bool { return !isName(part) })
}

// isID reports whether s is two or three dotted names and is short enough.
func isID(s string) bool {
	dots := strings.Count(s, ".")
	return len(s) <= maxNameBytes && (dots == 1 || dots == 2) && isDotted(s)
}
