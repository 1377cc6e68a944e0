package charset

import (
	"regexp/syntax"
	"slices"
)

// A machine is a compiled pattern, seen as a graph. Assertions that are not asked about are taken to hold.
type machine struct{ *syntax.Prog }

func compile(pattern string) (m machine, ok bool) {
	re, err := syntax.Parse(pattern, syntax.Perl)
	if err == nil {
		m.Prog, err = syntax.Compile(re.Simplify())
	}
	return m, err == nil
}

// reached is where a walk ends: at instructions that take a character, and perhaps at a match.
type reached struct {
	consumers []uint32
	matches   bool
}

// reach walks from an instruction without taking a character or passing a barred assertion.
func (m machine) reach(from uint32, barred syntax.EmptyOp) reached {
	return m.walk(from, barred, false)
}

// matchesWithout reports whether some match does not pass this assertion.
func (m machine) matchesWithout(barred syntax.EmptyOp) bool {
	return m.walk(uint32(m.Start), barred, true).matches
}

func (m machine) takesDot(from uint32) bool {
	return slices.ContainsFunc(m.reach(from, 0).consumers, func(pc uint32) bool { return consumed(&m.Inst[pc]).Has('.') })
}

func (m machine) walk(from uint32, barred syntax.EmptyOp, consuming bool) (r reached) {
	seen := map[uint32]bool{}
	for pending := []uint32{from}; len(pending) > 0; pending = pending[1:] {
		pc := pending[0]
		if seen[pc] {
			continue
		}
		seen[pc] = true
		switch inst := &m.Inst[pc]; {
		case inst.Op == syntax.InstMatch:
			r.matches = true
		case inst.Op == syntax.InstFail, inst.Op == syntax.InstEmptyWidth && syntax.EmptyOp(inst.Arg)&barred != 0:
		case inst.Op == syntax.InstAlt, inst.Op == syntax.InstAltMatch:
			pending = append(pending, inst.Out, inst.Arg)
		case len(inst.Rune) > 0 && !consuming:
			r.consumers = append(r.consumers, pc)
		default:
			pending = append(pending, inst.Out)
		}
	}
	return r
}
