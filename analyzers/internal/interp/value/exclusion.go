package value

import "sort"

// exclusion is a set of decisions that together make another impossible.
type exclusion struct {
	// guard is the one of them to look at first, or Always.
	guard Decision
	rest  pathCondition
}

// exclusions are in the order in which their guards were made. A decision about an input gains some at every
// test that it plays a part in, and few of those tests are on any one path, so they are looked up by the path.
type exclusions []exclusion

func (all exclusions) unguarded() exclusions {
	n := 0
	for n < len(all) && all[n].guard == Always {
		n++
	}
	return all[:n]
}

// apply reports whether a path has all of some exclusion.
func (all exclusions) apply(path pathCondition) bool {
	for _, e := range all.unguarded() {
		if all = all[1:]; e.rest.within(path) {
			return true
		}
	}
	for _, c := range path {
		if len(all) == 0 {
			break
		}
		if chunkOf(all[0].guard).index < c.index {
			all = all[sort.Search(len(all), func(i int) bool { return chunkOf(all[i].guard).index >= c.index }):]
		}
		for ; len(all) > 0 && chunkOf(all[0].guard).index == c.index; all = all[1:] {
			if chunkOf(all[0].guard).bits&c.bits != 0 && all[0].rest.within(path) {
				return true
			}
		}
	}
	return false
}
