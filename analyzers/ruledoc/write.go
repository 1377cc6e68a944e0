package ruledoc

import (
	"fmt"
	"strings"
	"text/tabwriter"
)

// Text returns the page for a terminal.
func (r Rule) Text() string {
	return fmt.Sprintf("%s (%s)\n\n%s\n\n%s\n\nReported:\n\n%s\nPasses:\n\n%s",
		r.ID, r.Severity, r.Summary, r.Why, indented(r.Failing), indented(r.Passing))
}

// Markdown returns the page without a heading.
func (r Rule) Markdown() string {
	return fmt.Sprintf("**%s**: %s\n\n%s\n\nReported:\n\n```go\n%s\n```\n\nPasses:\n\n```go\n%s\n```\n",
		r.Severity, r.Summary, r.Why, r.Failing, r.Passing)
}

// List returns a line for each rule, in columns.
func List(rules []Rule) string {
	var b strings.Builder
	w := tabwriter.NewWriter(&b, 0, 0, 2, ' ', 0)
	for _, r := range rules {
		_, _ = fmt.Fprintf(w, "%s\t%s\t%s\n", r.ID, r.Severity, r.Summary)
	}
	_ = w.Flush() // a Builder does not fail
	return b.String()
}

func indented(code string) string {
	var b strings.Builder
	for line := range strings.Lines(code + "\n") {
		if line != "\n" {
			b.WriteString("    ")
		}
		b.WriteString(strings.ReplaceAll(line, "\t", "    "))
	}
	return b.String()
}
