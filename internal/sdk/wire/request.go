package wire

import (
	"encoding/json"

	"github.com/rtakit/rta/sdk/plugin"
)

type request struct {
	ID      string
	Values  map[string]any
	DryRun  bool           `json:",omitzero"`
	Yes     bool           `json:",omitzero"`
	Surface plugin.Surface `json:",omitzero"`
	Profile string         `json:",omitzero"`
}

func encodeRequest(id string, req plugin.Request) ([]byte, error) {
	return json.Marshal(request{id, req.Values(), req.DryRun, req.Yes, req.Surface(), req.Profile()})
}

func (r request) to(c plugin.Capability) plugin.Request {
	return plugin.NewRequest(plainValues(c, r.Values), r.DryRun, r.Yes).WithSurface(r.Surface).InProfile(r.Profile)
}
