package inputs

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/check"
	"github.com/rtakit/rta/analyzers/internal/effects"
	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
	"github.com/rtakit/rta/sdk/plugin"
)

// judgeArgument judges one read of a tool's argument. Unlike a plugin's input, one that is not
// declared can still be sent, and shared code reads many that it then drops. So only one that is used counts.
func judgeArgument(readers []reader) (issues []check.Issue) {
	for _, r := range readers {
		switch field, _ := r.Input(r.Name); {
		case r.Outcome == effects.WrongType:
			issues = append(issues, wrongAccessor.InHandler(r.Handler, r.Origin,
				"%q is declared as %s, so reading it as %s never gives its value; read it as %s", r.Name, jsonTypes(field.Type)[0], r.Accessor, jsonTypes(field.Type)[1]))
		case r.Outcome == effects.Undeclared && !r.Unused:
			issues = append(issues, undeclared.InHandler(r.Handler, r.Origin,
				"%q is read but not in the tool's schema, so no agent knows to send it; %s", r.Name, check.Suggest(r.Name, slices.Values(unusedNames(r.Handler)), "declare it")).Unless(r.Certain))
		}
	}
	return issues
}

func unusedNames(h *decl.Handler) (names []string) {
	for _, f := range h.Inputs {
		if !uses(h, f.Name) {
			names = append(names, f.Name)
		}
	}
	return names
}

// jsonTypes returns JSON Schema's word for a type, and the Go type that it is decoded into.
func jsonTypes(t plugin.FieldType) [2]string {
	switch t {
	case plugin.Int:
		return [2]string{"an integer", "a float64"}
	case plugin.Float:
		return [2]string{"a number", "a float64"}
	case plugin.Bool:
		return [2]string{"a boolean", "a bool"}
	case plugin.StringSlice, "array":
		return [2]string{"an array", "a []any"}
	case "object":
		return [2]string{"an object", "a map[string]any"}
	}
	return [2]string{"a string", "a string"}
}
