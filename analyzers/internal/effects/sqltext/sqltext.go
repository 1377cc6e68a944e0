// Package sqltext reads SQL text.
package sqltext

import (
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

func matches(list, name string) bool { return wordlist.Has(list, name) }

func worse(a, b external.Verdict) external.Verdict {
	if b.Certainty > a.Certainty {
		return b
	}
	return a
}

func hasHole(text string) bool { return strings.Contains(text, external.Hole) }
