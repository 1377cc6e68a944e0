// Package record keeps the record: each call an agent made and each change to
// what agents and plugins may do, as append-only JSON lines.
package record

import (
	"crypto/rand"
	"strings"
	"time"
)

const version = 1

// Entry is one line of the record.
type Entry struct {
	Version int       `json:"version"`
	Time    time.Time `json:"time"`
	// Event is how far a call got (Started, or a call.Outcome), or else the
	// command that made a change, such as "grant allow".
	Event string `json:"event"`
	// Call joins the start of a gated call to its end.
	Call  string `json:"call,omitempty"`
	Agent string `json:"agent,omitempty"`
	// Client is the label of the token that a call over HTTP bore.
	Client string `json:"client,omitempty"`
	// Target is a capability or a plugin.
	Target  string            `json:"target,omitempty"`
	Digest  string            `json:"digest,omitempty"`
	Profile string            `json:"profile,omitempty"`
	Inputs  map[string]string `json:"inputs,omitempty"`
	Reveals bool              `json:"reveals,omitempty"`
	// Basis names the grants or the consent that a call ran on, or that a change is about.
	Basis   string `json:"basis,omitempty"`
	Code    string `json:"code,omitempty"`
	Message string `json:"message,omitempty"`
	// Routine marks a call that took nobody's authority: a free one, or one that
	// the gate refused. Only these entries are ever dropped.
	Routine bool `json:"routine,omitempty"`
}

// Started is the event of a gated call that is about to run.
const Started = "started"

// NewID returns a name for a call or a grant that is short enough to type.
func NewID() string { return strings.ToLower(rand.Text()[:idLength]) }

// IsID reports whether text could have come from NewID, and so is safe in a file's name.
func IsID(text string) bool {
	return len(text) == idLength && strings.Trim(text, "abcdefghijklmnopqrstuvwxyz234567") == ""
}

const idLength = 10
