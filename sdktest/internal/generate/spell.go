package generate

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Spell returns the case as an entry of the map that WithInputs takes.
func (g Generator) Spell(c Case) string {
	var entries []string
	for _, name := range slices.Sorted(maps.Keys(c)) {
		entries = append(entries, fmt.Sprintf("%q: %s", name, g.literal(c[name])))
	}
	return fmt.Sprintf("%q: {%s},", g.ID, strings.Join(entries, ", "))
}

func (g Generator) literal(value any) string {
	switch value := value.(type) {
	case string:
		return g.text(value)
	case []string:
		texts := make([]string, len(value))
		for i, text := range value {
			texts[i] = g.text(text)
		}
		return "[]string{" + strings.Join(texts, ", ") + "}"
	}
	return fmt.Sprint(value)
}

func (g Generator) text(text string) string {
	const long = 40
	if name, inDir := strings.CutPrefix(text, g.Dir); inDir {
		return "dir + " + strconv.Quote(name)
	}
	if len(text) > long && strings.Count(text, text[:1]) == len(text) {
		return fmt.Sprintf("strings.Repeat(%q, %d)", text[:1], len(text))
	}
	return strconv.Quote(text)
}
