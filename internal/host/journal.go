package host

import (
	"fmt"

	"github.com/rtakit/rta/internal/host/call"
	"github.com/rtakit/rta/internal/host/record"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// Action is a kind of Change.
type Action string

// The actions, named for their commands.
const (
	Trust    Action = "trust"
	Untrust  Action = "untrust"
	Allow    Action = "allow"
	Disallow Action = "disallow"
)

// Change is a decision of the operator's about a plugin.
type Change struct {
	Action         Action
	Plugin, Digest string
	Needs          []plugin.Need
}

// journal puts a change in the record. One that gives a plugin more is recorded first, or not made. For any other it can only warn.
func (h *Host) journal(c Change) (warnings []string, _ error) {
	e := record.Entry{Event: "plugin " + string(c.Action), Target: c.Plugin, Digest: c.Digest}
	if len(c.Needs) > 0 {
		e.Inputs = map[string]string{"needs": fmt.Sprintf("%q", c.Needs)}
	}
	if c.Action != Trust && c.Action != Allow {
		return record.Behind(h.Dirs.Data, e), nil
	}
	if err := record.Change(h.Dirs.Data, e); err != nil {
		return nil, view.Errorf(call.CodeRecord, "nothing was changed, because the %s could not be recorded: %w", c.Action, err)
	}
	return nil, nil
}
