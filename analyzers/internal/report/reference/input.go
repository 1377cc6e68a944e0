package reference

import (
	"fmt"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/report/markdown"
	"github.com/rtakit/rta/internal/sdk/input"
	"github.com/rtakit/rta/sdk/plugin"
)

func (c capability) inputTable() string {
	var rows [][]string
	for _, f := range c.AllInputs() {
		if f.Name != "" {
			rows = append(rows, []string{markdown.Code(f.Name), values(f), c.sources(f), markdown.Line(f.Help)})
		}
	}
	return markdown.Table([]string{"Input", "Takes", "Given", "Help"}, rows)
}

func values(f plugin.Field) string {
	return labels("; ", markdown.Line(string(f.Type)),
		label{len(f.Options) > 0, "one of " + codes(f.Options)},
		label{f.Min != nil, "at least " + value(f.Min)},
		label{f.Max != nil, "at most " + value(f.Max)},
		label{f.Default != nil && !f.Type.Sensitive(), "by default " + value(f.Default)},
	)
}

func value(v any) string {
	if list, ok := v.([]string); ok && len(list) > 0 {
		return codes(list)
	}
	return markdown.Code(fmt.Sprint(v))
}

func (c capability) sources(f plugin.Field) string {
	return strings.TrimPrefix(labels("; ", "",
		label{f.Required, "required"},
		label{f.Local, "by the operator only"},
		label{f.Positional, "by position"},
		label{!f.Positional, "as " + markdown.Code("--"+f.Name)},
		label{f.Short != "", "as " + markdown.Code("-"+f.Short)},
		label{f.Config != "", "by the config key " + markdown.Code(f.Config)},
		label{f.EnvFallback, "by " + markdown.Code(input.EnvName(c.ID, f.Name))},
	), "; ")
}
