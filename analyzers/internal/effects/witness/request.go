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
	path, _, _ := strings.Cut(origin.ReplaceAllString(address, ""), "?")
	path = strings.TrimSuffix(path, "/")
	last := path[strings.LastIndexAny(path, "/:")+1:]
	if t := Name(last); t.Kind != MayRead && (t.Kind != Local || wordlist.Has("login auth authenticate", t.Verb)) {
		return t
	}
	return Testimony{}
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
