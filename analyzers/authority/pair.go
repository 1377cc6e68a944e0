package authority

import (
	"cmp"
	"slices"

	"github.com/rtakit/rta/analyzers/driver"
)

// versions are one plugin's. A side that lacks it has the zero declaration.
type versions struct{ before, after driver.Declaration }

func (v versions) name() string {
	return cmp.Or(v.after.Label(), v.before.Label())
}

// likenesses tell that two declarations are one plugin, the surest first.
var likenesses = []func(a, b driver.Declaration) bool{
	func(a, b driver.Declaration) bool { return a.Name == b.Name && a.Package == b.Package },
	func(a, b driver.Declaration) bool { return a.Name == b.Name && a.Name != "" },
	func(a, b driver.Declaration) bool {
		named := whole(a).known("Name") && whole(b).known("Name")
		return !named && a.Package == b.Package
	},
}

func pairUp(before, after []driver.Declaration) []versions {
	before = slices.Clone(before)
	pairs := make([]versions, len(after))
	for _, alike := range likenesses {
		for i, now := range after {
			pairs[i].after = now
			j := slices.IndexFunc(before, func(then driver.Declaration) bool { return alike(then, now) })
			if j >= 0 && pairs[i].before.Package == "" {
				pairs[i].before = before[j]
				before = slices.Delete(before, j, j+1)
			}
		}
	}
	for _, gone := range before {
		pairs = append(pairs, versions{before: gone})
	}
	return pairs
}
