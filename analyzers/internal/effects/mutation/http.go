package mutation

import (
	"net/http"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
)

func sendsRequest(call external.Call) external.Verdict {
	request := arg(call, 0)
	v := byMethod(request.Field("Method").Text())
	if v.Certainty != external.Harmless && asksForDryRun(request.Field("URL").Text()) {
		return external.Verdict{}
	}
	return v
}

// asksForDryRun reports whether a URL has a parameter such as dryRun=All or dry_run=true.
func asksForDryRun(address string) bool {
	_, query, _ := strings.Cut(strings.ToLower(address), "?")
	for parameter := range strings.SplitSeq(query, "&") {
		if name, value, _ := strings.Cut(parameter, "="); NamesDryRun(name) && !matches("false 0", value) {
			return true
		}
	}
	return false
}

// NamesDryRun reports whether a parameter, header or field is a server's dry-run switch.
func NamesDryRun(name string) bool {
	return matches("dryrun dry_run dry-run x-dry-run", strings.ToLower(name))
}

func byMethod(method string) external.Verdict {
	switch method {
	case http.MethodPut, http.MethodPatch, http.MethodDelete:
		return external.Changes("sends an HTTP " + method)
	case http.MethodPost: // as often a search, a count or a login
		return external.MayChange("sends an HTTP POST")
	}
	return external.Verdict{}
}
