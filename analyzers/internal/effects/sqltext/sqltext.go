// Package sqltext reads SQL text of which parts may be unknown: [Judge] says what it changes, and [Holes] where those parts stand.
//
// It works on tokens. A grammar would refuse every dialect but its own, and any text with a hole in it.
package sqltext

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
)

// A text past these limits is not verified.
const (
	maxText    = 1 << 20
	maxNesting = 64
)

// Judge returns what a text changes. What is not known to read is not verified, and UnknownSQL
// is set if the reason is a statement whose verb is unknown. Where dialects disagree, nothing is certain.
func Judge(text string, session Session) (v external.Verdict) {
	if len(text) > maxText {
		return external.Unverified("runs SQL that is too long to read")
	}
	least := external.Certain
	var remember []string
	for _, tokens := range readings(text, session.Dialect) {
		r := reader{Session: session, readOnly: session.RefusesWrites(), temporary: map[string]bool{}}
		found := r.script(split(tokens))
		v, least, remember = external.Worse(v, found), min(least, found.Certainty), append(remember, r.remember...)
	}
	if least < v.Certainty {
		v = v.Doubted()
	}
	slices.Sort(remember)
	v.Remember = slices.Compact(remember)
	return v
}

// A reader follows a session through the statements of one text.
type reader struct {
	Session
	readOnly, attached bool
	// temporary holds the tables that the text created as temporary (true) or dropped (false).
	temporary map[string]bool
	remember  []string
	depth     int
}

// script judges statements in order. The writes of a transaction that is rolled back stay in doubt: not all can be taken back.
func (r *reader) script(statements []statement) external.Verdict {
	var done, pending external.Verdict
	open := false
	for _, s := range statements {
		switch {
		case s.nesting() > maxNesting:
			pending = external.Worse(pending, external.Unverified("runs SQL that is nested too deeply to read"))
		case opensTransaction(s):
			done, pending, open = external.Worse(done, pending), external.Verdict{}, true
			r.setAccess(s)
		case s.is(0, "COMMIT END ROLLBACK ABORT") && s.find("PREPARED TO") < 0:
			if open && s.is(0, "ROLLBACK ABORT") {
				pending = pending.Doubted()
			}
			done, pending, open = external.Worse(done, pending), external.Verdict{}, false
			r.readOnly = r.ReadOnly
		case s.is(0, "SET") && s.is(1, "TRANSACTION") && (open || r.Transaction):
			r.setAccess(s)
		default:
			pending = external.Worse(pending, r.statement(s))
		}
	}
	return external.Worse(done, pending)
}

// opensTransaction tells BEGIN WORK from the BEGIN of a block.
func opensTransaction(s statement) bool {
	return s.is(0, "START") && s.is(1, "TRANSACTION") ||
		s.is(0, "BEGIN") && (len(s) == 1 || s.is(1, "WORK TRAN TRANSACTION ISOLATION READ DEFERRED IMMEDIATE EXCLUSIVE DEFERRABLE NOT"))
}

func (r *reader) setAccess(s statement) {
	switch {
	case s.hasPair("READ", "WRITE"):
		r.readOnly, r.remember = false, append(r.remember, mixedKey)
	case s.hasPair("READ", "ONLY"):
		r.readOnly = true
		if r.Transaction {
			r.remember = append(r.remember, readOnlyKey)
		}
	}
}

// stored returns what is left of a change to the database's content in this session.
func (r *reader) stored(v external.Verdict) external.Verdict {
	switch {
	case r.readOnly, r.Private && !r.attached && !r.recalls(attachedKey):
		return external.Verdict{}
	case r.Private:
		return v.Doubted() // it may be in either database
	}
	return v
}
