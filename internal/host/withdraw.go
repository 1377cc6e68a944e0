package host

import (
	"errors"
	"slices"

	"github.com/rtakit/rta/internal/host/gate/roster"
	"github.com/rtakit/rta/internal/host/trust"
	"github.com/rtakit/rta/sdk/plugin"
)

// holding is a plugin's approval in one data directory.
type holding struct {
	trust.Approval
	store *trust.Store
	data  string
}

// holdings returns the plugin's approvals here and in the data directories of the user's servers.
// The error says why there is none.
func (h *Host) holdings(name string) (all []holding, err error) {
	places, _ := roster.Open(h.Dirs).Places() // doctor names a damaged roster
	for _, data := range places {
		s := trust.Open(data)
		if a, absent := s.Approval(name); absent == nil {
			all = append(all, holding{a, s, data})
		} else if err == nil {
			err = absent
		}
	}
	if len(all) > 0 {
		return all, nil
	}
	return nil, err
}

// Withdrawable returns the plugin's approval, with all that it is allowed in any of the user's data directories.
func (h *Host) Withdrawable(name string) (trust.Approval, error) {
	all, err := h.holdings(name)
	if err != nil {
		return trust.Approval{}, err
	}
	a := all[0].Approval
	for _, other := range all[1:] {
		a.Allowed = slices.Compact(slices.Sorted(slices.Values(slices.Concat(a.Allowed, other.Allowed))))
	}
	return a, nil
}

// Revoke withdraws a plugin's approval, in all of them.
func (h *Host) Revoke(a trust.Approval) (warnings []string, _ error) {
	return h.withdraw(Change{Action: Untrust, Plugin: a.Name}, func(s *trust.Store) error { return s.Revoke(a.Name) })
}

// Disallow closes credential locations to a plugin, in all of them.
func (h *Host) Disallow(a trust.Approval, needs []plugin.Need) (warnings []string, _ error) {
	return h.withdraw(Change{Action: Disallow, Plugin: a.Name, Needs: needs}, func(s *trust.Store) error { return s.Disallow(a.Name, needs) })
}

func (h *Host) withdraw(c Change, apply func(*trust.Store) error) (warnings []string, _ error) {
	all, err := h.holdings(c.Plugin)
	for _, held := range all {
		if failure := apply(held.store); failure != nil {
			err = errors.Join(err, failure)
			continue
		}
		if held.data != h.Dirs.Data {
			warnings = append(warnings, "this holds for the servers on "+held.data+" too")
		}
		c.Digest = held.Digest
		unrecorded, _ := h.journal(c) // for such a change it only warns
		warnings = append(warnings, unrecorded...)
	}
	return warnings, err
}
