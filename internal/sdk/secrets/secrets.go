// Package secrets takes the values of secret inputs out of text, where libraries tend to repeat them.
package secrets

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"index/suffixarray"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/rtakit/rta/sdk/view"
)

// shortest is the least that is masked, in bytes. Masking a shorter text
// wherever its letters occur would give it away.
const shortest = 4

// Masker returns what replaces each secret, and each line of one, by [view.Mask].
func Masker(secrets []string) *strings.Replacer { return masker(secrets, shortest, everything) }

// MaskerFor is a Masker for the given texts only. It stays small however many lines a secret has.
func MaskerFor(secrets []string, texts ...string) *strings.Replacer {
	return masker(secrets, shortest, within(texts))
}

func everything(string) bool { return true }

func within(texts []string) func(spelling string) bool {
	index := sync.OnceValue(func() *suffixarray.Index { return suffixarray.New([]byte(strings.Join(texts, "\n"))) })
	return func(spelling string) bool { return index().Lookup([]byte(spelling), 1) != nil }
}

func masker(secrets []string, least int, wanted func(spelling string) bool) *strings.Replacer {
	found := map[string]bool{}
	add := func(text string) {
		if len(text) < least {
			return
		}
		for _, spelling := range spellings(text) {
			if wanted(spelling) {
				found[spelling] = true
			}
		}
	}
	for _, secret := range secrets {
		add(secret)
		for line := range strings.Lines(secret) {
			if line = strings.TrimSpace(line); line != secret {
				add(line)
			}
		}
	}
	// Of two that match at one place, a Replacer takes the one listed first.
	texts := slices.SortedFunc(maps.Keys(found), func(a, b string) int { return cmp.Compare(len(b), len(a)) })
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

// spellings returns text as it is, and as it stands in a Go string, in JSON, in a URL and in base64.
func spellings(text string) []string {
	quoted := strconv.Quote(text)
	encoded, _ := json.Marshal(text) // a string always encodes
	return []string{
		text, quoted[1 : len(quoted)-1], string(encoded[1 : len(encoded)-1]),
		url.QueryEscape(text), url.PathEscape(text), url.User(text).String(), base64.StdEncoding.EncodeToString([]byte(text)),
	}
}
