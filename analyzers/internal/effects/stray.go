package effects

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// strayBudget is the work that one call outside any handler may take.
const strayBudget = 20_000

// strays looks at the calls that no handler made. Each that leads to a naming helper is evaluated on its own.
func (f *follower) strays(from *value.World, result *Result) {
	stray, leads := new(Trace), map[*ir.Func]bool{}
	result.StrayReads = map[string]bool{}
	var calls []func()
	f.pkg.EachFunc(func(code *ir.Func) {
		code.Body.Walk(func(n *ir.Node) {
			if n.Op != ir.Call || n.Kids[0].Op != ir.FuncRef || f.called[n] {
				return
			}
			if callee := n.Kids[0].Callee; callee.Type == "Request" && len(n.Kids) > 1 {
				result.StrayReads[n.Kids[1].Text] = true
			} else if slices.ContainsFunc(n.Kids[1:], mayName) && f.leadsToHelper(callee, leads) {
				calls = append(calls, func() { f.Isolate(code, n) })
			}
		})
	})
	for _, call := range calls {
		f.newRun(from, nil, stray)
		f.Run(strayBudget, call)
	}
	result.Stray = stray.Mentions
}

// mayName reports whether an argument can be known without its function's variables.
func mayName(arg *ir.Node) bool {
	return arg.Op != ir.Local && arg.Op != ir.Temp && arg.Op != ir.Closure
}

func (f *follower) leadsToHelper(callee *ir.Callee, leads map[*ir.Func]bool) bool {
	code := f.Func(callee.Key)
	if sdkpath.RoleOf(callee.Package) != sdkpath.None || code == nil {
		return isNamingHelper(callee)
	}
	if _, visited := leads[code]; !visited {
		leads[code] = false
		code.Body.Walk(func(n *ir.Node) {
			if n.Op == ir.FuncRef && f.leadsToHelper(n.Callee, leads) {
				leads[code] = true
			}
		})
	}
	return leads[code]
}
