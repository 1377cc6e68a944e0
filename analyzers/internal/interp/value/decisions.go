package value

import "slices"

// decision is what follows from a Decision.
type decision struct {
	implies    pathCondition
	ruledOutBy exclusions
	// guards holds the exclusions that it is the guard of, each with the decision that is ruled out in its place.
	guards []exclusion
	// cases, if it has any, are conditions of which one holds wherever it does.
	cases []pathCondition
	// about is the unknown that it asks about, if it asks about one.
	about *Unknown
}

// decisions is indexed by Decision. Its pages are shared with other worlds until they are
// changed, so that starting a handler costs little however many the declaration has made.
type decisions struct {
	pages []*page
	// owned marks those that are not shared.
	owned []bool
	count int
}

type page [chunkSize]decision

func (t *decisions) len() int { return t.count }

// at returns a decision for reading.
func (t *decisions) at(d Decision) *decision { return &t.pages[d/chunkSize][d%chunkSize] }

// edit returns a decision for changing.
func (t *decisions) edit(d Decision) *decision {
	if i := d / chunkSize; !t.owned[i] {
		t.pages[i], t.owned[i] = new(*t.pages[i]), true
		for j := range t.pages[i] {
			copied := &t.pages[i][j]
			copied.ruledOutBy, copied.guards = slices.Clip(copied.ruledOutBy), slices.Clip(copied.guards)
		}
	}
	return t.at(d)
}

// add returns a new decision, which implies one condition while its opposite implies another.
func (t *decisions) add(ifSo, ifNot pathCondition) Decision {
	if t.count%chunkSize == 0 {
		t.pages, t.owned = append(t.pages, new(page)), append(t.owned, true)
	}
	d := Decision(t.count)
	t.count += 2
	t.edit(d).implies, t.edit(d.Not()).implies = ifSo, ifNot
	return d
}

// freeze makes every page shared.
func (t *decisions) freeze() { clear(t.owned) }

// fork returns a copy of a frozen table, which it leaves alone.
func (t *decisions) fork() decisions {
	return decisions{slices.Clone(t.pages), make([]bool, len(t.pages)), t.count}
}
