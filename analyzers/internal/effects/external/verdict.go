package external

import "strings"

// Certainty says how sure a verdict is that a call changes something. A greater one is surer.
type Certainty int

const (
	// Harmless is a call that is known to change nothing outside the process.
	Harmless Certainty = iota
	// Unknown is a call of which nothing is known either way.
	Unknown
	// Possible is a call that often changes something, or that would but for an unknown argument.
	Possible
	// Certain is a call that changes something whenever it succeeds.
	Certain
)

// Verdict is the judgement of one call.
type Verdict struct {
	Certainty Certainty
	// What completes a sentence whose subject is the handler: "removes a file". Only a Harmless call may lack it.
	What string
	// Removes says that the change deletes something, and NoUndo that it does so wholesale, as DROP and RemoveAll do.
	Removes, NoUndo bool
	// UnknownSQL marks the Exec of a statement whose text is unknown. Its Certainty is Certain,
	// which holds for a dry run. A Read may run such a statement to set up its session.
	UnknownSQL bool
	// Queued marks a certain write that is only added to a pipeline or batch. Its Certainty is
	// Possible: it happens if a later call Sends.
	Queued bool
	// Sends marks the call that sends a pipeline or batch, whatever it holds.
	Sends bool
	// Definite says that to know more of the arguments would not change it.
	Definite bool
	// Remember lists what later calls on this path can ask about, such as a temporary table. An entry made by Forgetting takes a key back.
	Remember []string
	// Gives says what is sensitive about the first result, in a noun phrase: "a presigned URL".
	Gives string
	// GivesStored says that Gives was fetched from a secret store, and so may be no secret.
	GivesStored bool
	// Uses lists the arguments that the call acts on, whether or not it changes anything.
	Uses []Use
}

// Use is a value that decides what a call acts on.
type Use struct {
	Kind  UseKind
	Value Value
	// Detail is an HTTP method for a Request, if it is known.
	Detail string
}

// UseKind is what a call takes a value for.
type UseKind int

// The kinds of use.
const (
	Statement UseKind = iota // SQL text
	Command                  // a list of words, the program first
	FilePath                 // the name of a file or directory
	Request                  // the URL of an HTTP request
)

// The details of a FilePath.
const (
	ForReading = "read"
	ForWriting = "write"
)

// Changes returns the verdict on a call that certainly does what.
func Changes(what string) Verdict { return Verdict{Certainty: Certain, What: what} }

// MayChange returns the verdict on a call that does what, which may be no change.
func MayChange(what string) Verdict { return Verdict{Certainty: Possible, What: what} }

// Unverified returns the verdict on a call that does what, of which nothing is known.
func Unverified(what string) Verdict { return Verdict{Certainty: Unknown, What: what} }

// Forgetting returns the entry of Verdict.Remember after which a key is no longer recalled.
func Forgetting(key string) string { return forgetting + key }

const forgetting = "\x00"

// Remembered returns the key that an entry is about, and whether that is recalled afterwards.
func Remembered(entry string) (key string, holds bool) {
	key, forgotten := strings.CutPrefix(entry, forgetting)
	return key, !forgotten
}
