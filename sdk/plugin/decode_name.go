package plugin

import (
	"reflect"
	"strings"
	"unicode"
	"unicode/utf8"
)

const tagKey = "rta"

// InputFor returns the input that [Request.Decode] puts in the struct field with
// that name and tag. It is the one that an `rta:"name"` tag names, or else the
// field's name in kebab-case: NewName takes new-name, and CAFile ca-file. A field
// tagged `rta:"-"` takes none, nor does an untagged one that is not exported.
func InputFor(field, tag string) (input string, ok bool) {
	first, _ := utf8.DecodeRuneInString(field)
	switch tagged := reflect.StructTag(tag).Get(tagKey); {
	case tagged == "-", tagged == "" && !unicode.IsUpper(first):
		return "", false
	case tagged != "":
		return tagged, true
	}
	return kebab(field), true
}

func kebab(name string) string {
	var out strings.Builder
	var previous rune
	for i, r := range name {
		switch {
		case r == '_':
			r = '-'
		case i > 0 && previous != '-' && unicode.IsUpper(r) && (!unicode.IsUpper(previous) || startsWord(name[i+utf8.RuneLen(r):])):
			out.WriteByte('-')
		}
		out.WriteRune(unicode.ToLower(r))
		previous = r
	}
	return out.String()
}

// startsWord reports whether the last capital of a run, given what follows it, starts a
// word. The s of IDs and the v of IPv6 belong to the initialism.
func startsWord(rest string) bool {
	after := strings.TrimLeftFunc(rest, unicode.IsLower)
	lower := rest[:len(rest)-len(after)]
	next, _ := utf8.DecodeRuneInString(after)
	return lower != "" && lower != "s" && (lower != "v" || !unicode.IsDigit(next))
}
