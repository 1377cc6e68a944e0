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
	// Extra holds the fields that only that SDK has.
	Extra upstream.Fields
	// Pos is the call of Serve, or the constructor's name.
	Pos token.Pos
}

// Sentence is one text that the source spells out.
type Sentence struct {
	Pos  token.Pos
	Text string
}
