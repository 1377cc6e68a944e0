package catalog

import (
	"slices"
	"strings"
	"unicode"
)

// Search returns the capabilities in which every word of the query starts a word
// of the ID, a keyword or a word of the summary. The first two rank higher. An
// empty query finds everything.
func (c *Catalog) Search(query string) []Entry {
	terms := words(query)
	var named, described []Entry
	for _, e := range c.Entries() {
		names := words(e.ID + " " + strings.Join(e.Keywords, " "))
		switch {
		case allStart(terms, names):
			named = append(named, e)
		case allStart(terms, append(names, words(e.Summary)...)):
			described = append(described, e)
		}
	}
	return append(named, described...)
}

func words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark)
	})
}

func allStart(terms, words []string) bool {
	for _, term := range terms {
		if !slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(word, term) }) {
			return false
		}
	}
	return true
}
