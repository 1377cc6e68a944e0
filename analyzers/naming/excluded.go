package naming

import (
	"go/ast"
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/internal/check"
	"github.com/rtakit/rta/analyzers/internal/effects"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/lower"
	"github.com/rtakit/rta/analyzers/internal/program/source"
)

// written is a mention and the literal that it is about.
type written struct {
	effects.Mention
	literal ast.Expr
}

// inExcludedFiles returns what the files that build constraints leave out name by a literal.
// A name that they also spell outside a hint is left out: their build may declare it.
func inExcludedFiles(pass *analysis.Pass) []effects.Mention {
	files := check.ContextOf(pass).Excluded
	var found []written
	uses := map[string]int{}
	for _, file := range files {
		for n := range ast.Preorder(file) {
			if text, ok := source.Quoted(n); ok {
				uses[text]++
			}
		}
		for _, hint := range source.Hints(file) {
			found = append(found, namesIn(hint)...)
		}
	}
	if len(found) == 0 {
		return nil
	}
	for _, w := range found {
		text, _ := source.Quoted(w.literal)
		uses[text]--
	}
	var mentions []effects.Mention
	siteOf := lower.Sites(pass, files)
	for _, w := range found {
		if (w.ID == "" || uses[w.ID] == 0) && (w.Input == "" || uses[w.Input] == 0) {
			w.Origin = value.Origin{At: siteOf(w.literal)}
			mentions = append(mentions, w.Mention)
		}
	}
	return mentions
}

func namesIn(hint source.Hint) (names []written) {
	m, inputs := effects.Mention{Helper: hint.Helper, PlacementKnown: true}, hint.Args
	switch hint.Helper {
	case "SettingName":
	case "SettingTo", "CAHint", "InputName", "InputTo":
		inputs = inputs[:1]
	case "CapabilityName", "CapabilityWith", "Call", "SettingsHint":
		if m.ID, _ = source.Quoted(inputs[0]); m.ID == "" {
			return nil
		}
		names, inputs = []written{{m, inputs[0]}}, inputs[1:]
	default:
		return nil
	}
	for _, input := range inputs {
		if arg, ok := input.(*ast.CompositeLit); ok {
			positional := "false"
			if e := check.FieldOf(arg, "Positional"); e != nil {
				positional = types.ExprString(e)
			}
			m.Positional, m.PlacementKnown = positional == "true", slices.Contains([]string{"true", "false"}, positional)
			input = check.FieldOf(arg, "Name")
		}
		if m.Input, _ = source.Quoted(input); m.Input != "" {
			names = append(names, written{m, input})
		}
	}
	return names
}
