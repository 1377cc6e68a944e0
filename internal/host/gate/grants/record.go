package grants

import (
	"fmt"
	"iter"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// IsFolder reports whether a granted record stands for those under it.
func IsFolder(record string) bool { return strings.HasSuffix(record, "/") }

// CheckRecord says why no grant can name the record.
func CheckRecord(record string) error {
	switch {
	case len(record) > MaxRecord:
		return fmt.Errorf("a record is longer than %d bytes", MaxRecord)
	case IsFolder(record) && hasDotSegment(record):
		return fmt.Errorf("the folder %q has a dot segment, and so would cover nothing", record)
	}
	return nil
}

// covering yields each granted record that would cover this one: itself, and the folders it is in.
func covering(record string) iter.Seq[string] {
	return func(yield func(string) bool) {
		if record == "" || !IsFolder(record) && !yield(record) || hasDotSegment(record) {
			return
		}
		for i := min(len(record), MaxRecord); i > 0; i-- {
			if record[i-1] == '/' && !yield(record[:i]) {
				return
			}
		}
	}
}

// hasDotSegment reports whether any file system or server behind a plugin might
// read "." or ".." in the record. It errs on the side of yes.
func hasDotSegment(record string) bool {
	plain := norm.NFKD.String(unescape(norm.NFKD.String(record)))
	// Some decoders accept these overlong forms of the dot and the slashes.
	if strings.Contains(plain, "\xc0") || strings.Contains(plain, "\xc1") {
		return true
	}
	for segment := range strings.FieldsFuncSeq(plain, func(r rune) bool { return r == '/' || r == '\\' }) {
		if isDots(segment) {
			return true
		}
	}
	return false
}

// isDots ignores what URL parsers and C libraries cut off or skip.
func isDots(segment string) bool {
	dots := 0
	for _, r := range segment {
		if strings.ContainsRune(";?#\x00", r) {
			break
		}
		if r == '.' {
			dots++
		} else if !unicode.IsSpace(r) && !unicode.IsControl(r) {
			return false
		}
	}
	return dots == 1 || dots == 2
}

// unescape undoes any number of rounds of percent-encoding, in one pass. Unlike
// url.PathUnescape it carries on past a stray percent sign.
func unescape(text string) string {
	out := make([]byte, 0, len(text))
	for i := range len(text) {
		out = append(out, text[i])
		for n := len(out); n >= 3 && out[n-3] == '%'; n = len(out) {
			b, err := strconv.ParseUint(string(out[n-2:]), 16, 8)
			if err != nil {
				break
			}
			out = append(out[:n-3], byte(b))
		}
	}
	return string(out)
}
