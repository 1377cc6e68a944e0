package value

import "testing"

func TestForksShareDecisionsUntilOneChangesThem(t *testing.T) {
	parent := NewWorld()
	d := parent.NewDecision(false)
	changed, sibling := parent.Snapshot(), parent.Snapshot()
	changed.ruleOut(d, exclusion{})
	if changed.Possible(d) || !sibling.Possible(d) || !parent.Possible(d) {
		t.Error("a decision that one fork ruled out is not ruled out in that fork alone")
	}
	if sibling.decisions.at(d) != parent.decisions.at(d) {
		t.Error("a fork copied the decisions")
	}
}
