package effects

import (
	"path"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/effects/taint"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
)

func (s sink) file(v value.Value) {
	if !s.taint.Holds(v) {
		return
	}
	for _, spot := range s.textOf(v).spots() {
		d := fileDanger(spot, path.Base(s.call.Package)+"."+s.call.Name)
		if slices.Contains([]string{"Stat", "Lstat", "Readlink"}, s.call.Name) {
			d = d.doubted("that only tells what is there")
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
