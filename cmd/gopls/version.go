package main

import "runtime/debug"

// goplsVersion returns the version of the server that is linked in. Editors choose features by it.
func goplsVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, dep := range info.Deps {
			if dep.Path == "golang.org/x/tools/gopls" {
				return dep.Version
			}
		}
	}
	return ""
}
