package check

import (
	"fmt"
	"iter"
	"slices"

	"github.com/agnivade/levenshtein"

	"github.com/rtakit/rta/sdk/plugin"
)

// Suggest proposes the declared name nearest to a wrong one, or else gives the other remedy.
func Suggest(wrong string, names iter.Seq[string], otherwise string) string {
	nearest, least := "", max(2, len(wrong)/2)+1
	for _, name := range slices.Sorted(names) {
		if distance := levenshtein.ComputeDistance(wrong, name); distance < least {
			nearest, least = name, distance
		}
	}
	if nearest == "" {
		return otherwise
	}
	return fmt.Sprintf("the nearest is %q", nearest)
}

// SuggestInput is Suggest among a capability's inputs.
func SuggestInput(wrong string, c plugin.Capability, otherwise string) string {
	var names []string
	for _, f := range c.AllInputs() {
		names = append(names, f.Name)
	}
	return Suggest(wrong, slices.Values(names), otherwise)
}
