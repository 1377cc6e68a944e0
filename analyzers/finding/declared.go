package finding

import (
	"go/token"

	"github.com/rtakit/rta/analyzers/internal/upstream"
	"github.com/rtakit/rta/sdk/plugin"
)

// Declared is a plugin as recovered from source.
type Declared struct {
	// Plugin holds the zero value, or text with a placeholder, at each Unknown path.
	// An unknown run of list elements stands as one element. A Run that is set is never callable.
	Plugin  plugin.Plugin
	Unknown []plugin.ValuePath
	// Resolved counts the capabilities that have no unknown part.
	Resolved int
	// Served is false for a library's exported constructor.
	Served bool
	// Upstream says that it is written for upstream's SDK.
	Upstream bool
	// MCP says that it is an MCP server, whose tools are the capabilities.
	MCP bool
	// Extra holds the fields that only that SDK has.
	Extra upstream.Fields
	// Pos is the call of Serve, or the constructor's name.
	Pos token.Pos
	// Handlers has the verdict on each capability's, in their order. Only analyzers.Verdicts fills it.
	Handlers []Handler
}

// Handler is the verdict on one capability's handler.
type Handler struct {
	ID      string
	Verdict Verdict
	// Reason and Position say why and where, unless it is verified.
	Reason   string
	Position token.Position
	// Waived says that it is not verified, and that //rta:ignore has waived the note which would say so.
	Waived bool
	// Effects lists what it can do, in order: "removes a file", "runs git", "sends an HTTP GET", "masks token".
	Effects []string
}

// Verdict says how a handler fared.
type Verdict string

// The verdicts.
const (
	// Verified is a handler that has no error, and that reaches nothing which is unknown.
	Verified Verdict = "verified"
	// Faulty is one with an error.
	Faulty Verdict = "faulty"
	// Unverified is any other.
	Unverified Verdict = "unverified"
)

// Sentence is one text that the source spells out.
type Sentence struct {
	Pos  token.Pos
	Text string
}
