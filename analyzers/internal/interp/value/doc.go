// Package value is the interpreter's picture of a running program: values that remember
// their origin, memory that forks cheaply, and the conditions that tell one path from another.
//
// # Path conditions
//
// A [Decision] is a boolean that the source leaves open. A path condition is a set of decisions,
// read as their conjunction. A [State] stands for every run that satisfies its path condition.
// These hold throughout:
//
//  1. A state covers every real run that gets to its place. A path is dropped only when its condition is contradictory.
//  2. One question about the same unknowns is always the same decision.
//  3. Where two states join, what both conditions hold is kept, and a new decision tells them apart: it implies the first
//     condition, and its negation the second. A cell that differs becomes a [Choice] on that decision.
//  4. Whatever gives up precision, such as widening a Choice past its bound, makes an Approximate [Unknown]. A decision about
//     one is approximate too, and a path that holds such a decision may be infeasible. Any other path is taken by some real run.
//
// For example, in
//
//	name, err := "", errNone
//	if a { name, err = "x", nil } else if b { name, err = "y", nil }
//	if err != nil { return }
//	use(name)
//
// the first statement leaves name as Choice(a, "x", Choice(b, "y", "")) and err as Choice(a, nil, Choice(b, nil, errNone)).
// The test of err makes a decision d whose cases are {a} and {¬a, b}, and records that d rules out {¬a, ¬b}. On the
// path {d}, use therefore sees "x" or "y" and never "". Had err been widened to an unknown, d would be approximate,
// use would see all three, and whatever it did would be reported as no more than possible.
package value
