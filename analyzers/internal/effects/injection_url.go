package effects

import (
	"slices"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/taint"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

func (s sink) request(address value.Value) {
	spelled := s.taint.Spell(address)
	if !s.taint.Holds(spelled) {
		return
	}
	for _, spot := range s.textOf(spelled).spots() {
		if s.taint.Holds(spot.hole) {
			s.report(spot.hole, s.requestDangers(spot)...)
		}
	}
}

func (s sink) requestDangers(at spot) []danger {
	authority, hasScheme := at.before, false
	if _, rest, found := strings.Cut(at.before, "://"); found {
		authority, hasScheme = rest, true
	}
	switch {
	case strings.ContainsAny(at.before, "?#"):
		return nil
	case strings.Contains(authority, "/"):
		return []danger{{kind: InjectsURLPath, grave: taint.Chars("?#") | taint.Climbs}}
	}
	d := danger{kind: ChoosesHost, grave: hostHazards(authority, hasScheme, at.after)}
	if secret := s.operatorsSecret(); secret != "" {
		d.kind, d.detail = RedirectsSecret, secret
	}
	if !hasScheme && strings.HasSuffix(authority, external.Hole) {
		d = d.doubted("the address before it may end in a slash")
	}
	return []danger{d}
}

// hostHazards returns those with which a text that starts within a URL's authority picks the host.
func hostHazards(before string, hasScheme bool, after string) taint.Hazards {
	const endsHost = "/?#"
	rest, _, _ := strings.Cut(after, "/")
	switch {
	case strings.Contains(rest, ".") || strings.Contains(rest, "@"):
		return taint.Chars(endsHost)
	case before == "" && !hasScheme:
		return taint.AnyURL
	case before == "":
		return taint.AnyDomain | taint.Chars(endsHost)
	case strings.HasSuffix(before, ":"):
		return taint.Chars("@")
	}
	return taint.Chars("@.")
}

// operatorsSecret returns the name of a secret input that the call was given, and that no agent sets.
func (s sink) operatorsSecret() (name string) {
	s.madeFrom(value.Tuple(s.args), isBuilder, func(v value.Value) bool {
		for _, secret := range value.OfKind(slices.Concat(s.OwnLabels(v), s.givenTo(v)), Secret) {
			if !s.taint.IsAgents(secret.Name) {
				name = secret.Name
			}
		}
		return name != ""
	})
	return name
}

// isBuilder tells the calls whose result keeps what they are given, as a client or a request does.
func isBuilder(source *value.Source) bool {
	name := source.Callee.Name
	return name == "R" || strings.HasPrefix(name, "New") || strings.HasPrefix(name, "With") || strings.HasPrefix(name, "Set")
}
