package rta

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/effects"
	"github.com/rtakit/rta/analyzers/internal/frameworks/decl"
	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// addStrays looks at the calls that no handler made. Each that leads to a naming helper is evaluated on its own.
func (declared *Result) addStrays(result *decl.Handlers) {
	called, leads := map[*ir.Site]bool{}, map[*ir.Func]bool{}
	for _, h := range result.All {
		for _, site := range h.Called {
			called[site] = true
		}
	}
	root := effects.Root{Adapt: func(r *effects.Run) effects.Adapter { return &adapter{Run: r} }}
	result.StrayReads = map[string]bool{}
	declared.pkg.EachFunc(func(code *ir.Func) {
		code.Body.Walk(func(n *ir.Node) {
			if n.Op != ir.Call || n.Kids[0].Op != ir.FuncRef || called[&n.Site] {
				return
			}
			if callee := n.Kids[0].Callee; callee.Type == "Request" && len(n.Kids) > 1 {
				result.StrayReads[n.Kids[1].Text] = true
			} else if slices.ContainsFunc(n.Kids[1:], mayName) && declared.leadsToHelper(callee, leads) {
				root.Start = declared.anyStart()
				result.Stray = append(result.Stray, declared.setting.Isolate(root, code, n).Mentions...)
			}
		})
	})
}

// mayName reports whether an argument can be known without its function's variables.
func mayName(arg *ir.Node) bool {
	return arg.Op != ir.Local && arg.Op != ir.Temp && arg.Op != ir.Closure
}

func (declared *Result) leadsToHelper(callee *ir.Callee, leads map[*ir.Func]bool) bool {
	code := declared.program.Func(callee.Key)
	if sdkpath.RoleOf(callee.Package) != sdkpath.None || code == nil {
		return isNamingHelper(callee)
	}
	if _, visited := leads[code]; !visited {
		leads[code] = false
		code.Body.Walk(func(n *ir.Node) {
			if n.Op == ir.FuncRef && declared.leadsToHelper(n.Callee, leads) {
				leads[code] = true
			}
		})
	}
	return leads[code]
}
