package command

import (
	"strings"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/effects/wordlist"
)

// An extent tells which files a form changes, where it changes nothing else.
type extent int

const (
	anything extent = iota
	everyOperand
	laterOperands // all but the first, which is a mode or a script
	lastOperand
	// destination is the last of two or more operands, or else the working directory.
	destination
	workingDirectory
	// hereAndFirst is the working directory and the first operand.
	hereAndFirst
)

const devices = "/dev/null /dev/stdout /dev/stderr /dev/tty /dev/fd/*"

// targets returns the paths that a form changes, or nil if it changes more than files.
func (r resolved) targets() []string {
	if flagged := r.valuesOf(r.target); len(flagged) > 0 {
		return flagged
	}
	switch n := len(r.operands); {
	case r.touches == anything:
		return nil
	case r.touches == workingDirectory, n == 0, r.touches == destination && n == 1:
		return []string{"."}
	case r.touches == hereAndFirst:
		return []string{".", r.operands[0].text}
	case r.touches == everyOperand:
		return r.words(0)
	case r.touches == laterOperands:
		return r.words(1)
	default:
		return r.words(n - 1)
	}
}

// changing returns what is left of a change to these paths, once the handler's own are left out.
func (c Command) changing(v external.Verdict, paths ...string) (left external.Verdict) {
	if len(paths) == 0 {
		return v
	}
	for _, p := range paths {
		switch {
		case strings.HasPrefix(p, external.Hole) && external.IsOwn(c.Dir):
			left = v.Doubted() // it may be relative
		case !external.IsOwn(within(c.Dir, p)) && (!wordlist.Has(devices, p) || strings.Contains(p, "..")):
			return v
		}
	}
	return left
}

// within returns a path as seen from a directory. One with a colon before any slash is on another host.
func within(dir, p string) string {
	first, _, _ := strings.Cut(p, "/")
	if p == "" || wordlist.Has("/* ~* "+external.Hole+"* "+external.Scratch+"* "+external.TempDir+"* "+external.Home+"*", p) || strings.Contains(first, ":") {
		return p
	}
	return dir + "/" + p
}

// changeDirectory follows flags such as -C. Of several, as git has, one that is not the handler's own decides.
func (r *resolved) changeDirectory() {
	for _, dir := range r.valuesOf(r.chdir) {
		if r.Dir = within(r.Dir, dir); !external.IsOwn(r.Dir) {
			return
		}
	}
}
