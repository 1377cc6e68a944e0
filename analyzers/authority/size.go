package authority

import (
	"fmt"
	"strings"

	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/sdk/plugin"
)

// Size is how many bytes of declared text an agent reads on every connection.
// The schema's own syntax and the host's framing come on top.
type Size struct {
	Before int `json:"before"`
	After  int `json:"after"`
	// Exact is false when some value could not be evaluated.
	Exact bool `json:"exact"`
}

func measure(before, after []driver.Declaration) Size {
	size := Size{Exact: true}
	for total, side := range map[*int][]driver.Declaration{&size.Before: before, &size.After: after} {
		for _, d := range side {
			size.Exact = size.Exact && whole(d).known("Capabilities")
			for _, c := range d.Value.Capabilities {
				*total += toolBytes(c)
			}
		}
	}
	return size
}

func toolBytes(c plugin.Capability) int {
	if c.HumanOnly {
		return 0
	}
	n := len(c.ID) + len(c.Summary) + len(c.AgentText())
	for _, f := range c.AllInputs() {
		if !f.Local {
			n += len(f.Name) + len(f.Help) + len(strings.Join(f.Options, ""))
		}
	}
	return n
}

func (s Size) String() string {
	about := ""
	if !s.Exact {
		about = "about "
	}
	return fmt.Sprintf("An agent reads %s%d bytes of declared text per connection (%+d, from %d).", about, s.After, s.After-s.Before, s.Before)
}
