package vetcmd

import (
	"runtime"
	"runtime/debug"
)

// Version is set by a release build, with -ldflags=-X. Other builds take their module's.
var Version string

const modulePath = "github.com/rtakit/rta"

func version() string {
	if Version != "" {
		return Version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Path == modulePath && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

func versionLine() string {
	return "rtavet " + version() + " " + runtime.Version() + " " + runtime.GOOS + "/" + runtime.GOARCH
}
