package sentences

import (
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/rtakit/rta/analyzers/finding"
	"github.com/rtakit/rta/analyzers/internal/check"
	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/spelling"
)

// Analyzer is the sentences analyzer.
var Analyzer = check.Analyzer(doc, run)

// Rules are those of the analyzer.
var Rules check.Rules

// ruleFor holds the rule for each kind of match that the speller has.
var ruleFor = map[string]check.Rule{"flag": Rules.Error("sentences/flag"), "command-line": Rules.Error("sentences/command-line")}

func run(pass *analysis.Pass) finding.List {
	s, sentences := read(pass)
	plugins := declared(s)
	if live := check.ContextOf(pass).Live; live != nil {
		plugins = []plugin.Plugin{*live}
	}
	issues := append(misspelled(sentences, plugins), inImports(s)...)
	if len(issues) == 0 {
		return nil
	}
	isElsewhere := heldElsewhere(s)
	issues = slices.DeleteFunc(issues, func(i check.Issue) bool { return isElsewhere(i.At) })
	return unlessWaivedElsewhere(pass, s.Report(pass, issues, func(library *check.Subject) []check.Issue {
		return append(misspelled(library.Package.Sentences, declared(library)), inImports(library)...)
	}))
}

func declared(s *check.Subject) []plugin.Plugin {
	var plugins []plugin.Plugin
	for _, d := range s.Plugins {
		plugins = append(plugins, d.Plugin)
	}
	return plugins
}

func misspelled(sentences []*ir.Node, plugins []plugin.Plugin) []check.Issue {
	if len(plugins) == 0 {
		plugins = []plugin.Plugin{{}}
	}
	var issues []check.Issue
	for _, p := range plugins {
		speller := spelling.ForPlugin(p)
		for _, sentence := range sentences {
			pieces := piecesOf(sentence)
			for _, match := range speller.Matches(value.Spell(pieces), true) {
				bytes := value.Cut(pieces, match.Start, match.End)
				issue := ruleFor[match.Rule].InCode(bytes[0].Origin, "%s", match.Message)
				issue.Bytes, issue.Replacement = bytes, match.Replacement
				issues = append(issues, issue)
			}
		}
	}
	return issues
}

// inImports returns what other packages spell that only the declaration shows to be this plugin's command line.
func inImports(s *check.Subject) []check.Issue {
	var issues []check.Issue
	for _, d := range s.Plugins {
		for _, pkg := range s.Packages {
			if pkg == s.Package {
				continue
			}
			evident := misspelled(pkg.Sentences, nil)
			for _, issue := range misspelled(pkg.Sentences, []plugin.Plugin{d.Plugin}) {
				if !slices.ContainsFunc(evident, func(other check.Issue) bool { return other.At == issue.At }) {
					issue.Around = []decl.Source{{Origin: d.Root}}
					issues = append(issues, issue)
				}
			}
		}
	}
	return issues
}

func piecesOf(sentence *ir.Node) []value.Piece {
	var pieces []value.Piece
	for _, term := range sentence.Kids {
		pieces = append(pieces, value.Piece{Origin: value.Origin{At: &term.Site}, Text: term.Text, Verbatim: term.Op == ir.Literal})
	}
	return pieces
}
