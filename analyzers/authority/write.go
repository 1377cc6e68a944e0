package authority

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/rtakit/rta/analyzers/internal/report/markdown"
	"github.com/rtakit/rta/internal/sdk/render"
)

var headings = map[Kind]string{
	Widens:  "Widens an agent's reach",
	Breaks:  "Breaks callers",
	Unknown: "Could not be compared",
	Other:   "Other changes",
}

// Text returns the diff for a terminal.
func (d *Diff) Text() string {
	return d.layOut("%s:\n", "  %s: %s\n", strconv.Quote(d.Ref), render.InertLine, render.InertLine)
}

// Markdown returns the diff as a comment for a pull request. All that
// comes from a plugin is in code spans, where it can link or mention nothing.
func (d *Diff) Markdown() string {
	quotedString := regexp.MustCompile(`"(\\.|[^"\\])*"`)
	prose := func(message string) string {
		return quotedString.ReplaceAllStringFunc(message, func(s string) string { return markdown.Code(s[1 : len(s)-1]) })
	}
	return d.layOut("### %s\n\n", "- %s: %s\n", markdown.Code(d.Ref), markdown.Code, prose)
}

func (d *Diff) layOut(heading, item, ref string, subject, message func(string) string) string {
	var b strings.Builder
	for i, c := range d.Changes {
		if i == 0 || d.Changes[i-1].Kind != c.Kind {
			fmt.Fprintf(&b, heading, headings[c.Kind])
		}
		fmt.Fprintf(&b, item, subject(c.Subject()), message(c.Message))
		if i == len(d.Changes)-1 || d.Changes[i+1].Kind != c.Kind {
			b.WriteString("\n")
		}
	}
	switch {
	case d.Plugins == 0:
		return fmt.Sprintf("Neither %s nor the working tree declares a plugin.\n", ref)
	case !d.Has(Widens) && !d.Has(Breaks) && !d.Has(Unknown):
		fmt.Fprintf(&b, "Nothing since %s widens an agent's reach or breaks callers.\n", ref)
	}
	return b.String() + d.AgentBytes.String() + "\n"
}
