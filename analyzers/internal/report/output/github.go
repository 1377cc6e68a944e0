package output

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/internal/sdk/render"
	"github.com/rtakit/rta/sdk/plugin"
)

// GitHub writes each finding as a workflow command, which GitHub Actions shows on the
// pull request, then the summary, and then those that it only logs. The runner takes file names as relative to root.
func GitHub(w io.Writer, r *driver.Report, root string) error {
	b := bufio.NewWriter(w)
	shown, rest := annotated(r.Findings)
	annotate(b, shown, root)
	var summary strings.Builder
	if err := r.WriteSummary(&summary, driver.TextOptions{Dir: root}); err != nil {
		return err
	}
	// As a command's data, a plugin's name or a waiver's reason cannot pass for a command itself.
	fmt.Fprintf(b, "::notice title=rtavet::%s\n", escapeData.Replace(strings.TrimSpace(summary.String())))
	annotate(b, rest, root)
	return b.Flush()
}

func annotate(w io.Writer, findings []driver.Finding, root string) {
	for _, f := range findings {
		level := "error"
		if f.Severity == plugin.SeverityNote {
			level = "notice"
		}
		fmt.Fprintf(w, "::%s file=%s,%s,title=%s::%s\n", level, escapeProperty.Replace(slashed(root, f.Position.Filename)),
			githubRange(f), escapeProperty.Replace(f.Rule), escapeData.Replace(messageWithPath(f, root)))
	}
}

var (
	escapeData     = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	escapeProperty = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
)

// githubRange has columns only within one line, as the runner requires, and its end is inclusive.
func githubRange(f driver.Finding) string {
	if f.End.Line != f.Position.Line || f.Position.Column == 0 {
		return fmt.Sprintf("line=%d,endLine=%d", f.Position.Line, f.End.Line)
	}
	start, end := characterColumn(f.Line, f.Position.Column), characterColumn(f.Line, f.End.Column)
	return fmt.Sprintf("line=%d,endLine=%[1]d,col=%d,endColumn=%d", f.Position.Line, start, max(start, end-1))
}

func messageWithPath(f driver.Finding, root string) string {
	lines := []string{f.Message}
	for _, step := range f.Path {
		lines = append(lines, fmt.Sprintf("via %s at %s:%d", step.Callee, slashed(root, step.Position.Filename), step.Position.Line))
	}
	return strings.Join(each(lines, render.InertLine), "\n")
}
