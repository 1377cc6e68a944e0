package mutation

import (
	"net/http"

	"github.com/rtakit/rta/analyzers/internal/foreign"
)

func sendsRequest(call foreign.Call) Verdict {
	return byMethod(arg(call, 0).Field("Method").Text())
}

func byMethod(method string) Verdict {
	switch method {
	case http.MethodPut, http.MethodPatch, http.MethodDelete:
		return certain("sends an HTTP " + method)
	case http.MethodPost: // as often a search, a count or a login
		return possible("sends an HTTP POST")
	}
	return Verdict{}
}
