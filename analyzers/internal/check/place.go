package check

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/finding"
	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
	"github.com/rtakit/rta/analyzers/internal/program/source"
	"github.com/rtakit/rta/sdk/plugin"
)

// maxListed is how many capabilities a message names before it counts the rest.
const maxListed = 5

// written returns the innermost place of an issue that the author wrote: the SDK's own code is not at fault.
func (i Issue) written() *ir.Site {
	for site := range i.Sites() {
		if sdkpath.RoleOf(site.Package()) == sdkpath.None {
			return site
		}
	}
	for _, around := range i.Around {
		if site := (Issue{Origin: around.Origin}).written(); site != nil {
			return site
		}
	}
	return nil
}

// in returns where a package reports the issue, or nil.
func (i Issue) in(pkg string) *ir.Site {
	site := i.In(pkg)
	for _, around := range i.Around {
		if site == nil {
			site = around.In(pkg)
		}
	}
	return site
}

// mistake is the issues that one finding stands for.
type mistake struct {
	Issue
	site         *ir.Site
	capabilities []string
}

// place merges the issues of one mistake, and puts each mistake in the pass's own files.
func place(pass *analysis.Pass, s *Subject, issues []Issue) finding.List {
	files := source.NewFiles(pass.Fset, slices.Concat(pass.Files, ContextOf(pass).Excluded))
	var findings finding.List
	for _, m := range merge(s.Package.Path, issues) {
		f := finding.Finding{Rule: m.ID, Severity: m.Severity, Capabilities: m.capabilities, Message: m.message(), Loud: m.Loud, InHandler: m.InHandler, Unverified: m.Unverified}
		f.Pos, f.End = files.Span(m.site)
		if len(m.Bytes) > 0 && m.Bytes[0].Verbatim && m.Bytes[0].At == m.site {
			f.Pos, f.End, f.Fix = m.onBytes(files)
		}
		if m.InHandler {
			f.Path = m.path()
		}
		if written := m.writtenElsewhere(); written != nil {
			f.Fault = written.Position()
		}
		findings = append(findings, f)
	}
	slices.SortStableFunc(findings, func(a, b finding.Finding) int { return int(a.Pos - b.Pos) })
	// Two faults in a text whose bytes have no place of their own can read alike.
	return slices.CompactFunc(findings, func(a, b finding.Finding) bool {
		return a.Pos == b.Pos && a.Message == b.Message && slices.Equal(a.Capabilities, b.Capabilities)
	})
}

func merge(pkg string, issues []Issue) []*mistake {
	type key struct {
		cause
		reported ir.Spot
		message  string
	}
	var mistakes []*mistake
	byKey, listed := map[key]*mistake{}, map[*mistake]map[string]bool{}
	calls := map[key]bool{}
	for _, i := range issues {
		site := i.in(pkg)
		if site == nil || i.framework == decl.MCP && !i.holdsForMCP {
			continue
		}
		if i.OncePerCall && i.written() != site {
			call := key{cause: cause{rule: i.ID}, reported: site.Spot(), message: i.Capability}
			if calls[call] {
				continue
			}
			calls[call] = true
		}
		k := key{cause: i.cause(), message: i.Message}
		if i.OncePerMessage {
			k.cause = cause{rule: i.ID}
		} else if i.InHandler && !i.OncePerCause {
			k.reported = site.Spot()
		}
		if byKey[k] == nil {
			byKey[k] = &mistake{Issue: i, site: site}
			mistakes, listed[byKey[k]] = append(mistakes, byKey[k]), map[string]bool{"": true}
		}
		m := byKey[k]
		if !listed[m][i.Capability] {
			m.capabilities, listed[m][i.Capability] = append(m.capabilities, readable(i.Capability)), true
		}
		if m.Replacement != i.Replacement {
			m.Replacement = ""
		}
	}
	return mistakes
}

// readable shows the unknown parts of a text as an ellipsis.
func readable(text string) string {
	return placeholders.Replace(text)
}

var placeholders = strings.NewReplacer(plugin.Placeholder, "…", `\ufffc`, "…", external.Scratch, "…", external.TempDir, "$TMPDIR", external.Home, "~")

func (m *mistake) message() string {
	message := readable(m.Message)
	if len(m.capabilities) > 0 {
		message = listOf(m.capabilities) + ": " + message
	}
	if written := m.writtenElsewhere(); written != nil {
		at := written.Position()
		message += fmt.Sprintf(" (from %s:%d)", path.Join(written.Package(), filepath.Base(at.Filename)), at.Line)
	}
	return message
}

// writtenElsewhere returns the place of a mistake that is reported in another package, or nil.
func (m *mistake) writtenElsewhere() *ir.Site {
	if written := m.written(); written.File() != nil && written.Package() != m.site.Package() {
		return written
	}
	return nil
}

func listOf(ids []string) string {
	shown := slices.Clone(ids[:min(len(ids), maxListed)])
	for i, id := range shown {
		// An ID that registration refuses may hold anything.
		if quoted := fmt.Sprintf("%q", id); quoted != `"`+id+`"` || strings.Contains(id, " ") {
			shown[i] = quoted
		}
	}
	if len(ids) > maxListed {
		return fmt.Sprintf("%s and %d more", strings.Join(shown, ", "), len(ids)-maxListed)
	}
	return strings.Join(shown, ", ")
}

// path returns the calls from the handler to the issue.
func (m *mistake) path() []finding.Step {
	var steps []finding.Step
	for call := m.Stack; call != nil; call = call.Caller {
		if call.Site.File() != nil && call.Callee != nil && sdkpath.RoleOf(call.Callee.Package().Path) == sdkpath.None {
			steps = append(steps, finding.Step{Position: call.Site.Position(), Callee: call.Callee.Name()})
		}
	}
	slices.Reverse(steps)
	return slices.CompactFunc(steps, func(a, b finding.Step) bool { return a.Callee == b.Callee })
}
