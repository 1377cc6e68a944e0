package driver

import (
	"bufio"
	"cmp"
	"fmt"
	"go/token"
	"io"
	"path/filepath"
	"strings"

	"github.com/rtakit/rta/analyzers/finding"
	"github.com/rtakit/rta/internal/sdk/render"
	"github.com/rtakit/rta/sdk/plugin"
)

// TextOptions adapts the text report to its reader.
type TextOptions struct {
	// Dir is what file names are made relative to.
	Dir string
	// Terminal adds each finding's source line, with the offending bytes underlined.
	Terminal bool
	Color    bool
}

// WriteText writes the findings, the waivers, and what was checked and what was not.
func (r *Report) WriteText(w io.Writer, opts TextOptions) error {
	t := &textWriter{bufio.NewWriter(w), opts}
	for _, f := range r.Findings {
		t.finding(f)
	}
	t.summary(r)
	return t.Flush()
}

// WriteSummary writes what WriteText does, less the findings.
func (r *Report) WriteSummary(w io.Writer, opts TextOptions) error {
	t := &textWriter{bufio.NewWriter(w), opts}
	t.summary(r)
	return t.Flush()
}

// Relative returns the file's name as seen from dir, or unchanged where there is no way from one to the other.
func Relative(dir, file string) string {
	if rel, err := filepath.Rel(dir, file); err == nil {
		return rel
	}
	return file
}

type textWriter struct {
	*bufio.Writer
	TextOptions
}

// The SGR parameters of each kind of text.
const (
	bold   = "1"
	faint  = "2"
	red    = "1;31"
	yellow = "1;33"
)

// paint also disarms the text, most of which comes from the code under check.
func (t *textWriter) paint(style, text string) string {
	if text = render.InertLine(text); !t.Color {
		return text
	}
	return "\x1b[" + style + "m" + text + "\x1b[0m"
}

func (t *textWriter) place(at token.Position) string {
	at.Filename = Relative(t.Dir, at.Filename)
	return at.String()
}

func (t *textWriter) finding(f Finding) {
	label, style := "", red
	if f.Severity == plugin.SeverityNote {
		label, style = t.paint(yellow, "note:")+" ", yellow
	}
	fmt.Fprintf(t, "%s %s%s %s\n", t.paint(bold, t.place(f.Position)+":"), label, render.InertLine(f.Message), t.paint(faint, "("+f.Rule+")"))
	if quote, indent, width := excerpt(f); t.Terminal && quote != "" {
		fmt.Fprintf(t, "    %s\n    %s%s\n", quote, strings.Repeat(" ", indent), t.paint(style, strings.Repeat("^", width)))
	}
	for _, step := range f.Path {
		fmt.Fprintf(t, "    %s\n", t.paint(faint, "via "+step.Callee+" at "+t.place(step.Position)))
	}
	if t.Terminal {
		fmt.Fprintln(t)
	}
}

func (t *textWriter) summary(r *Report) {
	for _, w := range r.Waivers {
		t.line("waived: %s of %s, at %s: %s", w.Analyzer, cmp.Or(w.ID, "an ID that is not constant"), t.place(w.Position), w.Reason)
	}
	t.repositoryFiles(r)
	for _, p := range r.Plugins {
		counted := map[bool]string{false: "capabilities resolved", true: "tools recovered"}[p.MCP]
		t.line("%s: %d of %d %s%s; handlers: %d verified, %d faulty, %d not verified",
			p.Label(), p.Resolved, p.Capabilities, counted, libraryMark(p), p.Count(finding.Verified), p.Count(finding.Faulty), p.Count(finding.Unverified))
	}
	t.line("checked %s: %s", count(r.Packages, "package"), r.verdict())
	if gaps := r.gaps(); len(gaps) > 0 {
		t.line("not checked: %s", strings.Join(gaps, "; "))
	}
}

// repositoryFiles says what made the report differ from one without settings or a baseline.
func (t *textWriter) repositoryFiles(r *Report) {
	for _, path := range r.Settings {
		t.line("settings: %s", Relative(t.Dir, path))
	}
	for _, b := range r.Baselines {
		t.line("baseline: %s leaves out %s", Relative(t.Dir, b.Path), count(b.LeftOut, "finding"))
		for _, e := range b.Gone {
			t.line("gone, so run rtavet baseline to drop it: %s: %s (%s)", Relative(t.Dir, e.File), cmp.Or(e.Message, e.Code), e.Rule)
		}
	}
}

func (t *textWriter) line(format string, args ...any) {
	fmt.Fprintln(t, render.InertLine(fmt.Sprintf(format, args...)))
}

func libraryMark(p Plugin) string {
	if p.Served {
		return ""
	}
	return " (as a library, without its caller's arguments)"
}

func (r *Report) verdict() string {
	if len(r.Plugins) == 0 && len(r.Findings) == 0 {
		return "none declares a plugin"
	}
	return count(r.Count(plugin.SeverityError), "error") + ", " + count(r.Count(plugin.SeverityNote), "note")
}

func (r *Report) gaps() []string {
	var gaps []string
	unknown := 0
	for _, p := range r.Plugins {
		unknown += len(p.Unknown)
	}
	if unknown > 0 {
		gaps = append(gaps, count(unknown, "value")+" that could not be evaluated, which rtavet catalogue lists")
	}
	if r.Excluded > 0 {
		gaps = append(gaps, "all but the text of "+count(r.Excluded, "file")+" that build constraints leave out")
	}
	return gaps
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
