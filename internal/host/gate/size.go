package gate

import (
	"github.com/rtakit/rta/internal/host/call"
	"github.com/rtakit/rta/sdk/view"
)

// maxRecords bounds what one gated call adds to the record, which keeps them whole and for good.
const maxRecords = 64 << 10

func checkRecords(c *call.Call) error {
	size := 0
	for _, name := range append([]string{c.Entry.Scope}, c.Entry.ScopeAlso...) {
		if value, named := c.Values[name]; named {
			size += len(call.Spell(value))
		}
	}
	if size > maxRecords {
		return view.Refusef("core.input.toolarge", "the records that this call names take more than %d KiB", maxRecords>>10).WithHint("name fewer in one call")
	}
	return nil
}
