package waiver

import (
	"go/constant"
	"go/token"
	"go/types"
)

// StandIn returns as much of the sdktest package at path as Read looks at, for
// a driver that would otherwise load the whole suite to find its Skip calls.
func StandIn(path string) *types.Package {
	pkg := types.NewPackage(path, "sdktest")
	str := types.Typ[types.String]
	rule := types.NewNamed(types.NewTypeName(token.NoPos, pkg, "Rule", nil), str, nil)
	pkg.Scope().Insert(rule.Obj())
	for name, value := range rules {
		pkg.Scope().Insert(types.NewConst(token.NoPos, pkg, name, rule, constant.MakeString(value)))
	}
	param := func(t types.Type) *types.Var { return types.NewParam(token.NoPos, pkg, "", t) }
	params := types.NewTuple(param(rule), param(str), param(str))
	option := types.NewTuple(param(types.NewInterfaceType(nil, nil).Complete()))
	pkg.Scope().Insert(types.NewFunc(token.NoPos, pkg, "Skip", types.NewSignatureType(nil, nil, nil, params, option, false)))
	pkg.MarkComplete()
	return pkg
}

// rules are the constants of both SDKs. Only the first two values matter.
var rules = map[string]string{
	"RuleSpelling": "spelling", "RuleWording": "wording",
	"RuleActions": "actions", "RuleDeclaration": "declaration", "RuleDryRun": "dry-run",
	"RuleDryRunOffline": "dry-run-offline", "RuleRedaction": "redaction", "RuleVerbs": "verbs", "RuleViews": "views",
}
