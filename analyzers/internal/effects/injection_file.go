package effects

import (
	"path"
	"regexp"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/effects/taint"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

func (s sink) file(v value.Value) {
	if s.watchWalk(v); !s.taint.Holds(v) {
		return
	}
	for _, spot := range s.textOf(v).spots() {
		d := fileDanger(spot, path.Base(s.call.Package)+"."+s.call.Name)
		if slices.Contains([]string{"Stat", "Lstat", "Readlink"}, s.call.Name) {
			d = d.doubted(onlyProbes)
		} else if !isStandard(s.call.Package) && !takesPath.MatchString(s.call.Name) {
			d = d.doubted("the library may check it")
		}
		s.report(spot.hole, d)
	}
}

func fileDanger(at spot, opener string) danger {
	if at.before == "" {
		return danger{kind: NamesFile, detail: opener, grave: taint.Climbs | taint.LeadingSlash}
	}
	return danger{kind: LeavesDirectory, detail: opener, grave: taint.Climbs}
}

// takesPath matches the names of a library's functions that are meant to be given any path.
var takesPath = regexp.MustCompile(`File|Path|Dir|Load|Open|^F(Get|Put)`)

// watchWalk hears of a path that is opened, which a walk may have found. The host checks only where an agent's Path itself leads.
func (s sink) watchWalk(opened value.Value) {
	found, ok := s.Resolve(opened).(*value.Unknown)
	if !ok || found.Source == nil || s.asksFileType || s.call.Name == "Lstat" || !slices.Contains([]string{"path/filepath.Walk", "path/filepath.WalkDir"}, found.Source.Callee.Key) {
		return
	}
	for _, input := range s.taint.Inputs(found.Source.Args[0]) {
		s.record(Event{Kind: FollowsLinks, Origin: s.at, Input: input, Certain: true})
	}
}

// tellsLinks reports whether a function can tell a symbolic link from a file.
func tellsLinks(callee *ir.Callee) bool {
	return callee.Package == "io/fs" && (callee.Name == "Type" || callee.Name == "Mode") || callee.Key == "path/filepath.EvalSymlinks"
}

const onlyProbes = "that only tells what is there"

// dropProbesOfChecks takes back the looks at a file that are made in the course of checking its path.
func (r *Run) dropProbesOfChecks() {
	r.trace.Events = slices.DeleteFunc(r.trace.Events, func(e Event) bool { return e.Doubt == onlyProbes && r.taint.IsEverChecked(e.Input, taint.Climbs) })
}
