package output

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/sdk/plugin"
)

// Tool is what a SARIF log says about the program that wrote it.
type Tool struct {
	Version string
	Rules   []Rule
}

// Rule is the documentation of one rule.
type Rule struct {
	ID       string
	Severity plugin.Severity
	// Summary is one line, Why a paragraph, and Text and Markdown the whole page.
	Summary, Why, Text, Markdown string
}

// SARIF writes the report as a SARIF 2.1.0 log, with file names relative to root.
func SARIF(w io.Writer, r *driver.Report, root string, tool Tool) error {
	var summary strings.Builder
	if err := r.WriteSummary(&summary, driver.TextOptions{Dir: root}); err != nil {
		return err
	}
	b := sarifBuilder{root: root, rules: each(tool.Rules, descriptor), seen: map[string]int{}, lineHashes: map[string][]string{}}
	run := sarifRun{ColumnKind: "unicodeCodePoints", Results: each(r.Findings, b.result)}
	run.Tool.Driver = toolComponent{"rtavet", tool.Version, b.rules}
	run.Invocations = []invocation{{true, []notification{{"note", plainMessage(strings.TrimSpace(summary.String()))}}}}
	return WriteJSON(w, sarifLog{"https://json.schemastore.org/sarif-2.1.0.json", "2.1.0", []sarifRun{run}})
}

func descriptor(rule Rule) reportingDescriptor {
	d := reportingDescriptor{
		ID: rule.ID, ShortDescription: message{Text: rule.Summary},
		FullDescription: message{Text: rule.Why}, Help: message{rule.Text, rule.Markdown},
	}
	d.DefaultConfiguration.Level = string(cmp.Or(rule.Severity, plugin.SeverityError))
	return d
}

type sarifBuilder struct {
	root  string
	rules []reportingDescriptor
	seen  map[string]int // fingerprints
	// lineHashes holds those of each file that has a finding.
	lineHashes map[string][]string
}

func (b *sarifBuilder) result(f driver.Finding) result {
	at := b.location(f.Position.Filename, region{
		f.Position.Line, characterColumn(f.Line, f.Position.Column), f.End.Line, characterColumn(f.EndLine, f.End.Column),
	})
	return result{
		RuleID: f.Rule, RuleIndex: slices.IndexFunc(b.rules, func(d reportingDescriptor) bool { return d.ID == f.Rule }),
		Level: string(f.Severity), Message: plainMessage(f.Message),
		Locations: []location{at}, CodeFlows: b.codeFlows(f), Fixes: b.fixes(f.Fix),
		PartialFingerprints: map[string]string{"rtavet/v1": b.fingerprint(f), "primaryLocationLineHash": b.lineHash(f)},
	}
}

func (b *sarifBuilder) lineHash(f driver.Finding) string {
	file := f.Position.Filename
	if b.lineHashes[file] == nil {
		var text []byte
		if f.Line != "" { // otherwise a line directive named the file, which may be any
			text, _ = os.ReadFile(file) // it has just been read
		}
		b.lineHashes[file] = lineHashes(string(text))
	}
	hashes := b.lineHashes[file]
	return hashes[min(max(f.Position.Line, 1), len(hashes))-1]
}

// fingerprint leaves out line numbers and the message, which cites some, so that it survives edits elsewhere.
func (b *sarifBuilder) fingerprint(f driver.Finding) string {
	line := strings.Join(strings.Fields(f.Line), " ")
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", []string{f.Rule, slashed(b.root, f.Position.Filename), line}))
	id := fmt.Sprintf("%x", sum[:16])
	b.seen[id]++
	return fmt.Sprintf("%s:%d", id, b.seen[id])
}

func (b *sarifBuilder) codeFlows(f driver.Finding) []codeFlow {
	if len(f.Path) == 0 {
		return nil
	}
	var flow threadFlow
	for _, step := range f.Path {
		at := b.location(step.Position.Filename, region{StartLine: step.Position.Line})
		at.Message = new(plainMessage("calls " + step.Callee))
		flow.Locations = append(flow.Locations, threadFlowLocation{at})
	}
	return []codeFlow{{[]threadFlow{flow}}}
}

func (b *sarifBuilder) fixes(fix *driver.Fix) []sarifFix {
	if fix == nil {
		return nil
	}
	replacements := each(fix.Edits, func(e driver.Edit) replacement {
		return replacement{byteRegion{e.Start, e.End - e.Start}, message{Text: e.Text}}
	})
	return []sarifFix{{plainMessage(fix.Message), []artifactChange{{b.artifact(fix.File), replacements}}}}
}

func (b *sarifBuilder) location(file string, r region) location {
	return location{Physical: physicalLocation{b.artifact(file), r}}
}

func (b *sarifBuilder) artifact(file string) artifactLocation {
	if rel := driver.Relative(b.root, file); filepath.IsLocal(rel) {
		return artifactLocation{(&url.URL{Path: filepath.ToSlash(rel)}).String(), "%SRCROOT%"}
	}
	path := "/" + strings.TrimPrefix(filepath.ToSlash(file), "/")
	return artifactLocation{URI: (&url.URL{Scheme: "file", Path: path}).String()}
}

// plainMessage keeps text from being read as one of SARIF's links or placeholders.
func plainMessage(text string) message { return message{Text: escapeMessage.Replace(text)} }

var escapeMessage = strings.NewReplacer("](", `\](`, "{", "{{", "}", "}}")

// characterColumn turns a column counted in bytes into one counted in characters.
func characterColumn(line string, column int) int {
	if column < 1 || column > len(line)+1 {
		return column
	}
	return utf8.RuneCountInString(line[:column-1]) + 1
}
