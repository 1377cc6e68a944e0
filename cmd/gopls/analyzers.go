package main

import (
	"go/token"
	"reflect"
	"slices"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/gopls/internal/protocol"
	"golang.org/x/tools/gopls/internal/settings"

	"github.com/rtakit/rta/analyzers"
	"github.com/rtakit/rta/analyzers/finding"
	"github.com/rtakit/rta/analyzers/relay"
	"github.com/rtakit/rta/sdk/plugin"
)

// rtaAnalyzers returns one analyzer for errors and one for notes, since gopls has one severity for each analyzer.
func rtaAnalyzers() []*settings.Analyzer {
	suite := relay.New(analyzers.Suite())
	return []*settings.Analyzer{
		withSeverity(suite.Analyzer("rtavet", "report the errors in an rta plugin", reportOnly(plugin.SeverityError)), protocol.SeverityError),
		withSeverity(suite.Analyzer("rtanotes", "report the notes on an rta plugin", reportOnly(plugin.SeverityNote)), protocol.SeverityInformation),
		salt,
	}
}

func withSeverity(a *analysis.Analyzer, severity protocol.DiagnosticSeverity) *settings.Analyzer {
	entry := new(settings.Analyzer)
	*fieldOf[*analysis.Analyzer](entry, "analyzer") = a
	*fieldOf[protocol.DiagnosticSeverity](entry, "severity") = severity
	return entry
}

// fieldOf reaches an unexported field, for want of a constructor. It panics if gopls renames or retypes it.
func fieldOf[T any](entry *settings.Analyzer, name string) *T {
	field := reflect.ValueOf(entry).Elem().FieldByName(name)
	return reflect.NewAt(field.Type(), field.Addr().UnsafePointer()).Interface().(*T)
}

func reportOnly(severity plugin.Severity) func(*analysis.Pass, finding.List) {
	return func(pass *analysis.Pass, findings finding.List) {
		findings = slices.DeleteFunc(findings, func(f finding.Finding) bool { return f.Severity != severity })
		for _, f := range certain(pass, findings) {
			d := f.Diagnostic()
			d.Message = f.Message // the rule and the way from the handler have places of their own
			d.Related = callsLeadingTo(pass, f)
			pass.Report(d)
		}
	}
}

// callsLeadingTo returns the steps from the handler that lie in this package. The message names the others' origin.
func callsLeadingTo(pass *analysis.Pass, f finding.Finding) (related []analysis.RelatedInformation) {
	for _, step := range f.Path {
		if pos := posOf(pass, step.Position); pos.IsValid() {
			related = append(related, analysis.RelatedInformation{Pos: pos, Message: "calls " + step.Callee})
		}
	}
	return related
}

func posOf(pass *analysis.Pass, position token.Position) token.Pos {
	for _, syntax := range pass.Files {
		if file := pass.Fset.File(syntax.FileStart); file.Name() == position.Filename {
			return file.Pos(position.Offset)
		}
	}
	return token.NoPos
}
