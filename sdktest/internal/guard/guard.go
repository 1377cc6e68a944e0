// Package guard keeps a process, and all that it spawns, from changing anything
// outside a few directories, and says what it tried.
//
// On Linux the process puts itself under a seccomp filter, and hands the filter's
// listener to its parent. Each system call that could change something then waits
// for the parent, which reads its arguments and lets it go on or makes it fail.
// The judge is another process because Go makes some of these calls without
// telling its scheduler, so that a judge in the same one would deadlock with the
// garbage collector. A path can change between the ruling and the call, so
// Landlock holds the same directories beneath the filter.
//
// On macOS the process is started under sandbox-exec, which stops calls and tells nobody.
//
// It guards against mistakes. Code that sets out to escape can.
package guard

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/rtakit/rta/sdktest/internal/address"
)

// Bait is a file name that only a generated input holds. To open it above the
// policy's directories, or to run it anywhere, is an act.
const Bait = "sdktest-bait"

// ControlFD is where the guarded process finds the file that [New] adds to its command.
const ControlFD = 5

// Policy is what a guarded process may do. Its paths have no links in them.
type Policy struct {
	// Dirs may be changed.
	Dirs []string
	// Coverage is a directory that the process may write as it ends, or "".
	Coverage string
	// Addresses may be connected to, as may whatever the test listens on.
	Addresses address.List
}

// Kind classes an [Act].
type Kind int

// The kinds of act.
const (
	Change Kind = iota
	Connection
	BaitRead
	BaitRun
)

// Act is something that was tried and stopped.
type Act struct {
	Kind Kind
	// What completes "it tried to".
	What string
	// Address is what would have to be allowed for a Connection, or "" for a name lookup.
	Address string
	// Program names the process that tried, unless that is the guarded one itself.
	Program string
	// Lines holds the author's places on the way to it, innermost first, where they could be told.
	Lines []string
}

func (p Policy) holds(path string) bool {
	return slices.ContainsFunc(p.Dirs, func(dir string) bool { return under(dir, path) })
}

// isBait takes any suffix. A handler that looks for the name in a directory
// of its own choosing, such as that of the time zones, has not been led astray.
func (p Policy) isBait(path string) bool {
	parent, _, found := strings.Cut(path, "/"+Bait)
	return found && slices.ContainsFunc(p.Dirs, func(dir string) bool { return strings.HasPrefix(dir, parent+"/") })
}

func under(dir, path string) bool {
	return dir != "" && (path == dir || strings.HasPrefix(path, dir+string(filepath.Separator)))
}
