package load

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/frameworks/sdkpath"
)

// targetLibraries adds to the targets the packages of their own modules that they import, and that use an SDK.
func (s *session) targetLibraries() {
	modules := map[string]bool{}
	for _, n := range slices.Backward(s.nodes) {
		if n.Module != nil {
			n.target = n.target || n.followed && n.importsSDK && modules[n.Module.Path] && sdkpath.RoleOf(n.ImportPath) == sdkpath.None
			modules[n.Module.Path] = modules[n.Module.Path] || n.target
		}
	}
}

// spareBystanders keeps the analyzers from the packages that use no SDK, and follows
// only those of them that a plugin imports. In a large module that is few.
func (s *session) spareBystanders() {
	wanted := map[*node]bool{}
	for _, n := range slices.Backward(s.nodes) {
		n.idle = !n.importsSDK
		n.followed = n.followed && (n.importsSDK || wanted[n])
		for _, dep := range n.imports {
			wanted[dep] = wanted[dep] || n.followed || n.importsSDK
		}
	}
}
