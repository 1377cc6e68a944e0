// Package waiver reads the sdktest.Skip calls of a package's tests.
package waiver

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
)

// Waiver is one call of sdktest.Skip for the spelling or the wording rule.
type Waiver struct {
	Analyzer string // "spelling" or "wording"
	// RuleUnknown is set when the rule is not a constant. The call then yields a
	// waiver for each analyzer, and may be meant for neither.
	RuleUnknown bool
	// ID is a capability's, or the plugin's name for its own summary.
	ID string
	// IDUnknown is set when the ID is not a constant, so the call may waive anything.
	IDUnknown bool
	// Reason is the source text of the argument when that is not a constant.
	Reason   string
	Pos, End token.Pos
}

// Read returns the waivers in those of the files that are tests.
func Read(fset *token.FileSet, files []*ast.File, info *types.Info) []Waiver {
	var waivers []Waiver
	for _, file := range files {
		if !strings.HasSuffix(fset.File(file.FileStart).Name(), "_test.go") {
			continue
		}
		for node := range ast.Preorder(file) {
			if call, ok := node.(*ast.CallExpr); ok && isSkip(typeutil.StaticCallee(info, call)) {
				waivers = append(waivers, fromCall(call, info)...)
			}
		}
	}
	return waivers
}

func isSkip(fn *types.Func) bool {
	return fn != nil && fn.Name() == "Skip" && fn.Signature().Recv() == nil &&
		sdkpath.RoleOf(fn.Pkg().Path()) == sdkpath.SDKTest
}

func fromCall(call *ast.CallExpr, info *types.Info) []Waiver {
	if len(call.Args) == 0 {
		return nil
	}
	// In Skip(f()), the one argument stands for all three.
	arg := func(i int) ast.Expr { return call.Args[min(i, len(call.Args)-1)] }
	rule, ruleKnown := text(arg(0), info)
	id, idKnown := text(arg(1), info)
	reason, reasonKnown := text(arg(2), info)
	if !reasonKnown {
		reason = types.ExprString(arg(2))
	}
	var waivers []Waiver
	for _, analyzer := range []string{"spelling", "wording"} {
		if !ruleKnown || rule == analyzer {
			waivers = append(waivers, Waiver{
				Analyzer: analyzer, RuleUnknown: !ruleKnown, ID: id, IDUnknown: !idKnown,
				Reason: reason, Pos: call.Pos(), End: call.End(),
			})
		}
	}
	return waivers
}

func text(e ast.Expr, info *types.Info) (s string, known bool) {
	value := info.Types[e].Value
	if value == nil || value.Kind() != constant.String {
		return "", false
	}
	return constant.StringVal(value), true
}
