package effects

import (
	"net/http"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/witness"
)

// corroborated settles the doubt about a POST, where the handler's own name says that it adds to what that is sent to.
func (r *Run) corroborated(v external.Verdict) external.Verdict {
	if v.Certainty == external.Possible && slices.ContainsFunc(v.Uses, func(use external.Use) bool {
		return use.Kind == external.Request && use.Detail == http.MethodPost && witness.AddsTo(r.root.Name, use.Value.Text())
	}) {
		v.Certainty = external.Certain
	}
	return v
}
