// Package journal puts the changes to plugins' trust in the record.
package journal

import (
	"fmt"

	"github.com/rtakit/rta/internal/host"
	"github.com/rtakit/rta/internal/host/dirs"
	"github.com/rtakit/rta/internal/host/record"
)

// Write records a change to a plugin's trust. It is a host.Parts.Journal.
func Write(d dirs.Dirs, c host.Change) (warnings []string, _ error) {
	e := record.Entry{Event: "plugin " + string(c.Action), Target: c.Plugin, Digest: c.Digest}
	if len(c.Needs) > 0 {
		e.Inputs = map[string]string{"needs": fmt.Sprintf("%q", c.Needs)}
	}
	if !c.Gives() {
		return record.Behind(d.Data, e), nil
	}
	return nil, record.Change(d.Data, e)
}
