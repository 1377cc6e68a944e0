// Package effects follows each capability's handler through the evaluator, and
// records what it can do. The analyzers judge the record.
package effects

import (
	"slices"

	"github.com/rtakit/rta/analyzers/internal/frameworks/rta"
	"github.com/rtakit/rta/analyzers/internal/interp"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/sdk/plugin"
)

// Trace is what one capability's handler can do.
type Trace struct {
	Plugin *rta.Declaration
	// Path is the capability's.
	Path plugin.ValuePath
	plugin.Capability
	Events   []Event
	Reads    []Read
	Mentions []Mention
	// ReadsAny says that it reads inputs whose names are not known.
	ReadsAny bool
	// Followed says that the handler is known, and was followed to its end.
	Followed bool
	// Skipped is the first call that was not followed, if any.
	Skipped *interp.Halt
}

func (t *Trace) skip(h interp.Halt) {
	if t.Followed = false; t.Skipped == nil {
		t.Skipped = &h
	}
}

// Event is one thing that a handler does on some path.
type Event struct {
	Kind Kind
	value.Origin
	// Detail is documented with each Kind.
	Detail string
	// Certain is false if the path may not exist, or the call may be harmless.
	Certain bool
}

// Kind is what an Event is.
type Kind int

// The kinds of event. Where Detail is a phrase, it completes a sentence whose subject is the handler.
const (
	Mutation       Kind = iota // in a real call; Detail is a phrase
	DryRunMutation             // the same, in a dry run
	ReadsStdin
	Exits            // Detail is the function
	ReadsEnvironment // Detail is the variable
	SetsEnvironment  // Detail is the variable
	StoresGlobal     // Detail is the variable
	Prints           // Detail is stdout or stderr
	OpensUnderHome   // Detail is the path from the home directory
	RunsProgram      // Detail is its name
	ReadsMachine     // Detail is the function or the file
	Discloses        // in its answer, unmasked; Detail says what
	SecretInError    // Detail is the input
	Redacts          // Detail is the name, if that is known
	RedactsNothing   // Detail is the name, which matches no key or column
	PointsAtRevealer // Detail is the capability in a view.RevealKey pair
)

// Read is a call of one of the request's accessors.
type Read struct {
	value.Origin
	Name, Accessor string
	Outcome        Outcome
}

// Outcome is how a Read fares. A greater one is better.
type Outcome int

// The outcomes of a read.
const (
	Undeclared Outcome = iota
	WrongType
	// Satisfied includes a read that cannot be judged.
	Satisfied
)

// Of returns the events of one kind.
func (t *Trace) Of(kind Kind) []Event {
	return slices.DeleteFunc(slices.Clone(t.Events), func(e Event) bool { return e.Kind != kind })
}
