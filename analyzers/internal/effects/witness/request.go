package witness

import (
	"regexp"
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

// The methods of HTTP and WebDAV, but for POST, which says nothing. LIST is Vault's.
const (
	safeMethods    = "GET HEAD OPTIONS TRACE QUERY PROPFIND REPORT SEARCH LIST"
	writingMethods = "PUT PATCH DELETE MKCOL MOVE COPY PROPPATCH LOCK UNLOCK PURGE"
)

// IsMethod reports whether a text is an HTTP method.
func IsMethod(text string) bool {
	return text == "POST" || len(text) <= len("PROPPATCH") && Method(text).Kind != Silent
}

// Method reads an HTTP method.
func Method(method string) Testimony {
	switch {
	case wordlist.Has(safeMethods, method):
		return Testimony{Reads, strings.ToLower(method)}
	case wordlist.Has(writingMethods, method):
		return Testimony{Writes, strings.ToLower(method)}
	}
	return Testimony{}
}

var origin = regexp.MustCompile(`^[a-z]+://[^/]*`)

// Path reads the end of a URL's path, where an endpoint's verb stands: /pots/search, /v1/jobs:cancel, /etcdserverpb.KV/Put.
// A noun there says nothing, since a POST to /logs as well adds one.
func Path(address string) Testimony {
	if t := Name(lastSegment(address)); t.Kind != MayRead && (t.Kind != Local || wordlist.Has("login auth authenticate", t.Verb)) {
		return t
	}
	return Testimony{}
}

func lastSegment(address string) string {
	path, _, _ := strings.Cut(origin.ReplaceAllString(address, ""), "?")
	path = strings.TrimSuffix(path, "/")
	return path[strings.LastIndexAny(path, "/:")+1:]
}

// answers are what a service computes and does not keep, although its API has a client create them.
const answers = "message* response* translation* transcription* moderation* generation* prediction* token* session* quer* search*"

// AddsTo reports whether a name says to create one of what a URL is the collection of: create_issue and /repos/1/issues.
func AddsTo(name, address string) bool {
	collection := words(lastSegment(address))
	if len(collection) == 0 || !wordlist.Has("create add insert", Name(name).Verb) || Hedges(name) {
		return false
	}
	plural := collection[len(collection)-1]
	return !wordlist.Has(answers, plural) && slices.ContainsFunc(words(name), func(word string) bool {
		return slices.Contains([]string{word + "s", word + "es", strings.TrimSuffix(word, "y") + "ies"}, plural)
	})
}

// IsTokenEndpoint reports whether a URL is where OAuth 2 and OpenID Connect trade credentials for a token.
func IsTokenEndpoint(address string) bool {
	path, _, _ := strings.Cut(address, "?")
	return strings.HasSuffix(path, "token") && (strings.Contains(path, "oauth") || strings.Contains(path, "connect/"))
}

var (
	graphQLComment  = regexp.MustCompile(`(?m)#.*$`)
	graphQLMutation = regexp.MustCompile(`(^|["}]|\\n)\s*mutation\b\s*(\w*\s*[({@` + external.Hole + `]|$)`)
	graphQLQuery    = regexp.MustCompile(`(^|:\s*")(\s|\\n)*(query\b\s*\w*\s*[({@]|\{\s*\w+\s*[({])`)
)

// GraphQL reads texts of which one may be a GraphQL document, bare or within JSON.
func GraphQL(texts []string) Testimony {
	holds := func(pattern *regexp.Regexp) bool {
		return slices.ContainsFunc(texts, func(text string) bool { return pattern.MatchString(graphQLComment.ReplaceAllString(text, "")) })
	}
	switch {
	case holds(graphQLMutation):
		return Testimony{Writes, "mutation"}
	case holds(graphQLQuery):
		return Testimony{Computes, "query"}
	}
	return Testimony{}
}
