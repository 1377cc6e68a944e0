// Package effects follows handlers through the interpreter, and records what each can do. The analyzers judge the record.
//
// A framework hands it a [Root] for each handler, with an [Adapter] that knows how that framework
// calls a handler, how inputs are read and how answers are given. All else is the same for every framework.
package effects

import (
	"cmp"
	"slices"

	"github.com/rtakit/rta/analyzers/internal/effects/external"
	"github.com/rtakit/rta/analyzers/internal/interp/value"
	"github.com/rtakit/rta/analyzers/internal/program/ir"
)

// Trace is what one handler can do.
type Trace struct {
	Events   []Event
	Reads    []Read
	Mentions []Mention
	// ReadsAny says that it reads inputs whose names are not known.
	ReadsAny bool
	// Followed says that no call of followed code was left out.
	Followed bool
	// Opaque says that it may change something although it has no Mutation: it makes a call that is not known, or keeps an input.
	// It is of use only where the root's class is Unrestricted.
	Opaque bool
	// Unshown holds the literals that it hands to a program or searches for, and Called the calls that it makes of observed code.
	Unshown, Called []*ir.Site
	// Filed holds the literals that it sends to a database, a file or a child's input, and Shown those in its answers that could be misspelled.
	Filed, Shown []*ir.Site
}

// Event is one thing that a handler does on some path.
type Event struct {
	Kind Kind
	value.Origin
	// Detail is documented with each Kind.
	Detail string
	// Certain is false if the path may be infeasible, or the call may be harmless.
	Certain bool
	// Removes and NoUndo are those of a mutation's verdict.
	Removes, NoUndo bool
	// Input is the agent's input that the event is about, if it is about one, and Doubt a clause that says why it may be harmless all the same.
	Input, Doubt string
}

// Kind is what an Event is.
type Kind int

// The kinds of event. Where Detail is a phrase, it completes a sentence whose subject is the handler.
const (
	Mutation       Kind = iota // in a real call; Detail is a phrase
	DryRunMutation             // the same, in a dry run
	Unverified                 // what happens here is not known; Detail is a clause that says why
	Uses                       // Detail is a phrase, for a call that acts on a file, a statement or a server
	ReadsStdin
	Exits            // Detail is the function
	ReadsEnvironment // Detail is the variable
	SetsEnvironment  // Detail is the variable
	StoresGlobal     // Detail is the variable, or "" for memory that has no name
	Prints           // Detail is stdout or stderr
	OpensUnderHome   // Detail is the path from the home directory
	RunsProgram      // Detail is its name
	ReadsMachine     // Detail is the function or the file
	Discloses        // in its answer, unmasked; Detail says what
	DisclosesStored  // the same, of what it fetched from a secret store
	IssuesInDryRun   // the answer of a dry run holds a credential that the call made; Detail says what
	SecretInError    // Detail is the input
	Redacts          // Detail is the name, if that is known
	RedactsNothing   // Detail is the name, which matches no key or column
	PointsAtRevealer // Detail is the capability in a view.RevealKey pair
	AssertsOptional  // Detail is an input that may be absent, whose type is asserted without a check

	// In these, an agent's Input gets where it is more than data.
	InjectsScript   // Detail is the program that runs it
	InjectsCode     // the same, for a language that is not the shell's
	ChoosesProgram  // Detail is the program if the input only picks its subcommand
	InjectsOption   // Detail is the program and one such option
	InjectsSQL      // Detail is a phrase for where it stands
	LeavesDirectory // it is joined under a directory; Detail is the function or the program
	NamesFile       // it is the whole path; Detail is the function or the program
	RedirectsSecret // it chooses the host of a request; Detail is the operator's secret input
	ChoosesHost     // the same, of a request that has none
	InjectsURLPath
	FollowsLinks // what a walk under the Input finds is opened, link or not
	SendsFile    // the content of the file that the Input names goes to a server
	Contains     // the Input is put right before the one in Detail, as a directory is before a file

	SecretInArguments // Input is the secret, and Detail the program
	ChangesProcess    // Detail is a phrase
	CannotDecode      // Detail is a clause that says why
)

// Read is a read of an input.
type Read struct {
	value.Origin
	Name, Accessor string
	Outcome        Outcome
	// Unused says that the value is put in a field which nothing reads.
	Unused bool
	// Certain is false if the path may be infeasible.
	Certain bool
	// Field is the struct field that it fills, if it is part of decoding the inputs.
	Field string
	// Optional says that the handler asks whether the input is empty.
	Optional bool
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

// Mention is a capability or an input that is named in a message.
type Mention struct {
	Helper string
	// Origin is the name, where it is written in a call that leads to the helper, or else that call.
	value.Origin
	// ID is the capability, for the helpers that take one. Input is empty when the ID itself is what is mentioned.
	ID, Input string
	// Positional says how Call is told to pass the input, if PlacementKnown.
	Positional, PlacementKnown bool
	// Uncertain says that the name may belong to a path that is infeasible.
	Uncertain bool
}

// Abilities returns, in order, a phrase for each thing that the handler can do outside the process, and for each name that it masks.
func (t *Trace) Abilities() []string {
	var phrases []string
	for _, e := range t.Events {
		switch e.Kind {
		case Mutation, DryRunMutation, Uses:
			phrases = append(phrases, e.Detail)
		case RunsProgram:
			phrases = append(phrases, "runs "+e.Detail)
		case Redacts:
			phrases = append(phrases, "masks "+cmp.Or(e.Detail, external.Hole))
		}
	}
	slices.Sort(phrases)
	return slices.Compact(phrases)
}

// add appends another trace of the same handler.
func (t *Trace) add(other *Trace) {
	t.Events, t.Reads, t.Mentions = append(t.Events, other.Events...), append(t.Reads, other.Reads...), append(t.Mentions, other.Mentions...)
	t.addLiterals(other)
	t.Opaque = t.Opaque || other.Opaque
	t.ReadsAny, t.Followed = t.ReadsAny || other.ReadsAny, t.Followed && other.Followed
}

func (t *Trace) addLiterals(other *Trace) {
	t.Unshown, t.Called = append(t.Unshown, other.Unshown...), append(t.Called, other.Called...)
	t.Filed, t.Shown = append(t.Filed, other.Filed...), append(t.Shown, other.Shown...)
}

// dropLesser keeps one statement about each place: no doubt beside a certainty, and one reason for not knowing.
func (t *Trace) dropLesser() {
	type place struct {
		kind  Kind
		site  *ir.Site
		input string
	}
	certain, unverified := map[place]bool{}, map[uint64]bool{}
	for _, e := range t.Events {
		certain[place{e.Kind, e.At, e.Input}] = certain[place{e.Kind, e.At, e.Input}] || e.Certain && e.Kind != Uses
	}
	t.Events = slices.DeleteFunc(t.Events, func(e Event) bool {
		if e.Kind != Unverified {
			return !e.Certain && certain[place{e.Kind, e.At, e.Input}]
		}
		repeated := unverified[e.Route()]
		unverified[e.Route()] = true
		return repeated
	})
}
