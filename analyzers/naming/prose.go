package naming

import (
	"maps"
	"path"
	"regexp"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/check"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
	"github.com/rtakit/rta/sdk/plugin"
)

var (
	// token takes in the rest of a path, an address or a format, so that no part of one passes for an ID.
	token = regexp.MustCompile(`[\w./@%*=-]*[\w/%*=]`)
	bare  = regexp.MustCompile(`^[a-z][a-z0-9-]*(\.[a-z][a-z0-9-]*)+$`)
)

// otherEndings are those of files, hosts and units, which are often named after the plugin.
const otherEndings = `.json .yml .yaml .toml .ini .conf .cfg .env .txt .md .csv .xml .db .sql .sqlite .log .lock .pid .sock .key .pem .crt .sh .go .exe
	.com .org .net .io .dev .example .local .internal .service`

// inProse returns the words in errors and hints that read as an ID of the plugin's, and are none.
func inProse(s *check.Subject, d *decl.Declaration) []check.Issue {
	if !d.Known("Name", decl.Capabilities.Every().Field("ID")) {
		return nil
	}
	var issues []check.Issue
	declared := newCatalogue(d).index
	for _, literal := range errorTexts(s.Package) {
		for _, at := range token.FindAllStringIndex(literal.Text, -1) {
			word := literal.Text[at[0]:at[1]]
			if _, is := declared[word]; is || !looksLikeID(word, d.Plugin.Name) || isSpelledAlone(s, word) {
				continue
			}
			origin := value.Origin{At: &literal.Site}
			issue := bareID.InCode(origin, "%q reads as a capability, which the plugin does not declare; %s", word, check.Suggest(word, maps.Keys(declared), "name one that it does"))
			issue.Bytes = []value.Piece{{Origin: origin, Text: word, Verbatim: true, Offset: at[0]}}
			issues = append(issues, issue)
		}
	}
	return issues
}

func looksLikeID(word, namespace string) bool {
	return bare.MatchString(word) && plugin.Namespace(word) == namespace && !wordlist.Has(otherEndings, path.Ext(word))
}

// errorTexts returns the literals among the arguments of view.Errorf and WithHint.
func errorTexts(pkg *ir.Package) (literals []*ir.Node) {
	walk(pkg, func(call *ir.Node) {
		if call.Op != ir.Call || call.Kids[0].Op != ir.FuncRef {
			return
		}
		if callee := call.Kids[0].Callee; sdkpath.RoleOf(callee.Package) == sdkpath.View && (callee.Name == "Errorf" || callee.Name == "WithHint") {
			for _, arg := range call.Kids[1:] {
				arg.Walk(func(n *ir.Node) {
					if n.Op == ir.Literal {
						literals = append(literals, n)
					}
				})
			}
		}
	})
	return literals
}

// isSpelledAlone reports whether some literal is the word and no more. It is then an error's code, a key or a file's name.
func isSpelledAlone(s *check.Subject, word string) bool {
	return slices.ContainsFunc(s.Packages, func(pkg *ir.Package) (found bool) {
		look := func(n *ir.Node) { found = found || n.Op == ir.Literal && n.Text == word }
		walk(pkg, look)
		for _, constant := range pkg.Constants {
			constant.Walk(look)
		}
		return found
	})
}

func walk(pkg *ir.Package, visit func(*ir.Node)) {
	pkg.EachFunc(func(code *ir.Func) { code.Body.Walk(visit) })
}
