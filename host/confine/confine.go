// Package confine keeps a plugin out of rta's own files and the user's
// credentials, and lets it do everything else. It uses Landlock on Linux and
// sandbox-exec on macOS.
package confine

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rtakit/rta/host/dirs"
	"github.com/rtakit/rta/sdk/plugin"
)

// Policy is what one process may not touch.
type Policy struct {
	// Denied holds real paths, each closed to reading and writing with all that is under it.
	Denied []string
	// Program may be read and run, and Scratch used freely, wherever they are.
	Program, Scratch string
}

// Sandbox is how to start a command under a policy.
type Sandbox struct {
	Argv []string
	// Ruleset, if set, is a Landlock ruleset to enter first. The caller closes it.
	Ruleset *os.File
	// Complete, if set, adds the bulk of the ruleset's allowances. It is apart so
	// that it can overlap other work, and must return before the ruleset is entered.
	Complete func()
}

// Closed lists the paths denied to a plugin that was allowed those locations.
func Closed(d dirs.Dirs, allowed []plugin.Need) []string {
	closed := slices.DeleteFunc(d.Own(), func(path string) bool { return within(filepath.Dir(path), d.Config) })
	for _, need := range plugin.KnownNeeds() {
		if !slices.Contains(allowed, need) {
			closed = append(closed, filepath.Join(d.Home, need.Location()))
		}
	}
	return closed
}

// NewPolicy denies the closed paths, and the files that they really are.
func NewPolicy(closed []string, program, scratch string) Policy {
	var denied []string
	for _, path := range closed {
		denied = append(denied, aliases(path)...)
	}
	slices.Sort(denied)
	return Policy{Denied: slices.Compact(denied), Program: realPath(program), Scratch: realPath(scratch)}
}

// Writable reports whether the process can create entries in dir.
func (p Policy) Writable(dir string) bool {
	dir = realPath(dir)
	return !p.denies(dir) && !slices.Contains(p.holders(), dir)
}

func (p Policy) denies(path string) bool {
	return slices.ContainsFunc(p.Denied, func(denied string) bool { return within(path, denied) })
}

// holders returns the directories that lead to a denied path, and are not denied themselves.
func (p Policy) holders() []string {
	var holders []string
	for _, path := range p.Denied {
		for path != "/" {
			if path = filepath.Dir(path); !slices.Contains(holders, path) && !p.denies(path) {
				holders = append(holders, path)
			}
		}
	}
	return holders
}

func within(path, dir string) bool {
	rest, ok := strings.CutPrefix(path, dir)
	return ok && (rest == "" || rest[0] == '/' || dir == "/")
}
