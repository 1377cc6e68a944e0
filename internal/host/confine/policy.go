package confine

import (
	"path/filepath"
	"slices"
	"strings"
)

// Policy is what one process may not touch, in real paths.
type Policy struct {
	// Denied paths are closed with all that is under them. None is inside another.
	Denied []string
	// Opened paths are inside denied ones, and free to use.
	Opened []string
	// Program may be read and run, and Scratch used freely, wherever they are.
	Program, Scratch string

	rules Rules
	// links holds the symbolic links that lead to a denied path.
	links []string
}

// Policy denies the closed paths, and the files that they really are.
func (r Rules) Policy(program, scratch string) Policy {
	p := Policy{Program: realPath(program), Scratch: realPath(scratch), rules: r}
	var closed resolver
	for _, path := range r.Closed {
		p.Denied = append(p.Denied, closed.aliases(path)...)
	}
	p.Opened, p.links = r.exceptions(), closed.crossed
	p.Denied = outermost(slices.DeleteFunc(p.Denied, func(path string) bool { return slices.Contains(p.Opened, path) }))
	p.Opened = outermost(slices.DeleteFunc(p.Opened, func(path string) bool { return !withinAny(path, p.Denied) }))
	return p
}

// exceptions follows only the opened paths that are inside closed ones. A plugin
// could replace any other with a link to a place that it wants opened.
func (r Rules) exceptions() (paths []string) {
	var own []string
	for _, dir := range r.own {
		own = append(own, new(resolver).aliases(dir)...)
	}
	for _, path := range r.Opened {
		path = filepath.Clean(path)
		target := realPath(path)
		reachesOwn := withinAny(target, own) || slices.ContainsFunc(own, func(dir string) bool { return within(dir, target) })
		if withinAny(path, r.Closed) && !reachesOwn {
			paths = append(paths, filepath.Join(realPath(filepath.Dir(path)), filepath.Base(path)), target)
		}
	}
	return paths
}

func (p Policy) denies(path string) bool {
	return withinAny(path, p.Denied) && !withinAny(path, p.Opened)
}

// writable reports whether the process can create entries in a directory.
func (p Policy) writable(dir string) bool {
	return !p.denies(dir) && (p.rules.By != Landlock || !slices.Contains(p.holders(), dir))
}

// holders returns the directories that lead to a denied path, each before its parent.
func (p Policy) holders() []string {
	var holders []string
	for _, path := range slices.Concat(p.Denied, p.links) {
		for path != "/" {
			if path = filepath.Dir(path); !withinAny(path, p.Denied) {
				holders = append(holders, path)
			}
		}
	}
	slices.Sort(holders)
	slices.Reverse(holders)
	return slices.Compact(holders)
}

// outermost returns the paths that are inside no other, sorted.
func outermost(paths []string) (outer []string) {
	for _, path := range slices.Sorted(slices.Values(paths)) {
		if !withinAny(path, outer) {
			outer = append(outer, path)
		}
	}
	return outer
}

func withinAny(path string, dirs []string) bool {
	return slices.ContainsFunc(dirs, func(dir string) bool { return within(path, dir) })
}

func within(path, dir string) bool {
	rest, ok := strings.CutPrefix(path, dir)
	return ok && (rest == "" || rest[0] == '/' || dir == "/")
}
