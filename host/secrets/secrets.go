// Package secrets takes the values of secret inputs out of text, where libraries tend to repeat them.
package secrets

import (
	"cmp"
	"encoding/json"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// shortest is the least that is masked, in bytes. Masking a shorter text
// wherever its letters occur would give it away.
const shortest = 4

// Of returns the secrets among a call's values.
func Of(inputs []plugin.Field, values map[string]any) (found []string) {
	for _, f := range inputs {
		if !f.Type.Sensitive() {
			continue
		}
		switch value := values[f.Name].(type) {
		case string:
			found = append(found, value)
		case []string:
			found = append(found, value...)
		}
	}
	return found
}

// Masker returns what replaces each secret, and each line of one, by [view.Mask].
func Masker(secrets []string) *strings.Replacer {
	var texts []string
	for _, secret := range secrets {
		texts = append(texts, spellings(secret)...)
		for line := range strings.Lines(secret) {
			if line = strings.TrimSpace(line); line != secret {
				texts = append(texts, spellings(line)...)
			}
		}
	}
	// Of two that match at one place, a Replacer takes the one listed first.
	slices.SortFunc(texts, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	var pairs []string
	for _, text := range texts {
		pairs = append(pairs, text, view.Mask)
	}
	// For a lone pair, a Replacer builds tables in time quadratic in the secret's length.
	if len(texts) == 1 {
		pairs = slices.Repeat(pairs, 2)
	}
	return strings.NewReplacer(pairs...)
}

// spellings returns text as it is, and as it stands in a Go string, in JSON and in a URL.
func spellings(text string) []string {
	if len(text) < shortest {
		return nil
	}
	quoted := strconv.Quote(text)
	encoded, _ := json.Marshal(text) // a string always encodes
	return slices.Compact([]string{text, quoted[1 : len(quoted)-1], string(encoded[1 : len(encoded)-1]), url.QueryEscape(text), url.PathEscape(text)})
}
