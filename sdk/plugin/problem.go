package plugin

import (
	"slices"
	"strconv"
)

// Severity says whether a problem fails a check.
type Severity string

// An error fails a check. A note is shown and fails nothing.
const (
	SeverityError Severity = "error"
	SeverityNote  Severity = "note"
)

// Problem is one breach of a rule on declared values.
type Problem struct {
	Rule     string // "analyzer/name"
	Severity Severity
	// Capability is the ID of the capability at fault, or "" for the plugin itself.
	Capability string
	// Message says what is wrong, then what to write instead. It leaves out the
	// capability, so that a field shared by several reads the same for each.
	Message string

	// Path is the value to change.
	Path ValuePath
	// Start and End are the offending bytes of the text at Path: the problem
	// holds whatever else that text says. Both are 0 when the whole value is at fault.
	Start, End int
	// Replacement, when not empty, is certain to be the right text for those bytes.
	Replacement string

	// Basis lists every other value that the verdict was drawn from, so that a
	// static checker can drop a problem that rests on one it could not evaluate.
	Basis []ValuePath
	// Missing marks a problem that adding something would repair, which a
	// library may leave to its caller.
	Missing bool
}

// String returns the problem as one line that stands alone.
func (p Problem) String() string {
	if p.Capability == "" {
		return p.Message + " (" + p.Rule + ")"
	}
	subject := p.Capability
	if !isID(subject) {
		subject = strconv.QuoteToASCII(subject)
	}
	return subject + ": " + p.Message + " (" + p.Rule + ")"
}

// Errors returns the problems that are not notes.
func Errors(problems []Problem) []Problem {
	return slices.DeleteFunc(slices.Clone(problems), func(p Problem) bool { return p.Severity == SeverityNote })
}
