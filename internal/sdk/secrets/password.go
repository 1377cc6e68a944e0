package secrets

import (
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/rtakit/rta/sdk/view"
)

// The first group of each pattern is a password. People leave theirs unescaped,
// so one in a URL runs to the last @ of the word.
var (
	inURL = regexp.MustCompile(`://[^\s:/?#\[]*:(\S+)@`)
	// inLoneURL may have spaces, since the whole text is one URL.
	inLoneURL = regexp.MustCompile(`^[\w+.:-]+://[^\s:/?#\[]*:([^@\n]+)@\S*$`)
	// inMySQL is the form user:password@tcp(host), which has no scheme.
	inMySQL = regexp.MustCompile(`[^\s:]*:(\S+)@(?:(?:tcp[46]?|unix)\(|/)`)
	// inPairs is the form of libpq, of ODBC and of a URL's query.
	inPairs = regexp.MustCompile(`(?i)(?:password|passwd|\bpwd)(?:\s*=\s*('(?:[^'\\]|\\.)*'|"[^"]*"|\{[^{}]*\})|=([^\s;&"]+))`)

	// port and host find what a URL's parser would take for those in a supposed
	// password. If it is right, the last @ belongs to a path or a query.
	port = regexp.MustCompile(`^\d{1,5}[/?#\s]`)
	host = regexp.MustCompile(`^[^/?#]*(@(?:localhost|[^/?#@]*[.:][^/?#@]*)[/?#])`)
)

// span is where a password stands in a text.
type span struct{ from, to int }

// passwordSpans spares most texts the patterns, which are slow on a long one.
func passwordSpans(text string) (spans []span) {
	has := func(text string, parts ...string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
	}
	if has(text, "://") && has(text, "@") {
		spans = urlSpans(text)
	}
	if has(text, "@tcp", "@unix", "@/") {
		spans = append(spans, groups(inMySQL, text)...)
	}
	if has(text, "=") && has(strings.ToLower(text), "passw", "pwd") {
		spans = append(spans, groups(inPairs, text)...)
	}
	slices.SortFunc(spans, func(a, b span) int { return a.from - b.from })
	return slices.DeleteFunc(spans, func(s span) bool { return s.from == s.to })
}

// urlSpans never covers what may be a host or a port: a person who is asked to
// approve a call must see where it goes.
func urlSpans(text string) (spans []span) {
	matches := inURL.FindAllStringSubmatchIndex(text, -1)
	if len(matches) == 0 {
		matches = inLoneURL.FindAllStringSubmatchIndex(text, 1)
	}
	for _, match := range matches {
		s := span{match[2], match[3]}
		spans = append(spans, s.aroundHost(text)...)
	}
	return spans
}

func (s span) aroundHost(text string) []span {
	supposed := text[s.from:s.to]
	scheme := strings.LastIndex(text[:s.from], "://")
	web := strings.Contains(strings.ToLower(text[max(0, scheme-len("https")):scheme]), "http")
	shown := span{0, len(port.FindString(supposed))}
	if match := host.FindStringSubmatchIndex(supposed); match != nil {
		shown = span{match[2], match[3]}
	}
	switch {
	case shown.to == 0:
		return []span{s}
	case web && !strings.Contains(supposed, "://"): // such paths often hold an @
		return []span{{s.from, s.from + shown.from}}
	}
	return []span{{s.from, s.from + shown.from}, {s.from + shown.to, s.to}}
}

func groups(pattern *regexp.Regexp, text string) (spans []span) {
	for _, match := range pattern.FindAllStringSubmatchIndex(text, -1) {
		for group := range slices.Chunk(match[2:], 2) {
			if group[0] >= 0 && !strings.HasPrefix(text[group[0]:], "//") {
				spans = append(spans, span{group[0], group[1]})
			}
		}
	}
	return spans
}

// MaskPasswords replaces the password of each URL or connection string in text.
func MaskPasswords(text string) string {
	return maskPasswords(text, func(string) bool { return true })
}

func maskPasswords(text string, chosen func(password string) bool) string {
	var out strings.Builder
	copied := 0
	for _, s := range passwordSpans(text) {
		if s.to <= copied || !chosen(text[s.from:s.to]) {
			continue
		}
		if s.from >= copied { // otherwise the mask before it goes on
			out.WriteString(text[copied:s.from] + outline(text[s.from:s.to]))
		}
		copied = s.to
	}
	return out.String() + text[copied:]
}

// separator is what joins the parts of a statement or a command line.
var separator = regexp.MustCompile("(?:[\\s;|&`()<>'\"]|\\*/)+")

// maxSeparators is more than it takes to show that there are some.
const maxSeparators = 16

// outline masks a password but for its separators. An agent could otherwise dress
// a statement as a password, and have a person approve it as if nothing were there.
func outline(password string) string {
	var out strings.Builder
	from := 0
	for _, match := range append(separator.FindAllStringIndex(password, maxSeparators), []int{len(password), len(password)}) {
		if match[0] > from {
			out.WriteString(view.Mask)
		}
		out.WriteString(password[match[0]:match[1]])
		from = match[1]
	}
	return out.String()
}

// maxPasswords bounds the work that one input can cause. A connection string has one or two.
const maxPasswords = 64

// passwords returns those in text, as they are written there.
func passwords(text string) (found []string) {
	spans := passwordSpans(text)
	for _, s := range spans[:min(len(spans), maxPasswords)] {
		found = append(found, text[s.from:s.to])
	}
	return found
}

// readings returns a password as it is written, and as a client library reads it.
func readings(password string) []string {
	unescaped, _ := url.PathUnescape(password)
	return []string{password, strings.Trim(password, `'"{}`), unescaped}
}

// fragments returns what a parser quotes of a password that has a URL's own delimiters in it.
func fragments(password string) (found []string) {
	pieces := strings.FieldsFunc(password, func(r rune) bool { return strings.ContainsRune("/?#@:", r) })
	for _, piece := range pieces[:min(len(pieces), maxPasswords)] {
		found = append(found, piece, strconv.Quote(":"+piece), ":"+piece+`"`)
	}
	if _, escape, ok := strings.Cut(password, "%"); ok {
		found = append(found, strconv.Quote("%"+escape[:min(2, len(escape))]))
	}
	return found
}
