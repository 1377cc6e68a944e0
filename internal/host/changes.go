package host

import (
	"github.com/rtakit/rta/analyzers/authority"
	"github.com/rtakit/rta/analyzers/driver"
)

// Changes compares a build's declaration with that of the trusted build of the same plugin.
// It returns nil when no other build is trusted.
func (h *Host) Changes(next driver.Declaration, digest string) *authority.Diff {
	approval, err := h.Trust.Approval(next.Name)
	if err != nil || approval.Digest == digest {
		return nil
	}
	before := driver.Declaration{Plugin: driver.Plugin{Name: next.Name}}
	// Against a declaration that is damaged, everything counts as new.
	if p, err := new(external).loadApproved(approval); err == nil {
		before.Value = p.Plugin
	}
	return authority.Compare(approval.Digest, []driver.Declaration{before}, []driver.Declaration{next})
}
