package host

import (
	"context"
	"slices"
	"strings"

	"github.com/rtakit/rta/internal/host/launch"
	"github.com/rtakit/rta/internal/host/trust"
	"github.com/rtakit/rta/sdk/plugin"
)

// Approve trusts a binary, provided that it starts, that its declaration is valid,
// and that consent agrees to that. It returns the declaration.
func (h *Host) Approve(ctx context.Context, b trust.Binary, consent func(declared plugin.Plugin, digest string) error) (declared plugin.Plugin, _ trust.Approval, err error) {
	name := b.Name
	if err := h.CheckName(name); err != nil {
		return declared, trust.Approval{}, err
	}
	approval, err := h.Trust.Approve(b, func(candidate trust.Approval) ([]byte, string, error) {
		declaration, err := h.describe(ctx, launch.Spec{Name: name, Program: candidate.Program()})
		if err != nil {
			return nil, "", err
		}
		p, err := new(external).load(name, candidate.Digest, declaration)
		if err == nil {
			err = consent(p.Plugin, candidate.Digest)
		}
		if err != nil {
			return nil, "", err
		}
		declared = p.Plugin
		_, err = h.journal(Change{Action: Trust, Plugin: name, Digest: candidate.Digest})
		return declaration, p.Summary, err
	})
	return declared, approval, err
}

// Allow opens credential locations to an approved binary.
func (h *Host) Allow(a trust.Approval, needs []plugin.Need) error {
	if _, err := h.journal(Change{Allow, a.Name, a.Digest, needs}); err != nil {
		return err
	}
	return h.Trust.Allow(a, needs)
}

// Unallowed returns the locations that p asks for and is not allowed.
func Unallowed(p plugin.Plugin, allowed []plugin.Need) []plugin.Need {
	return slices.DeleteFunc(slices.Clone(p.Needs), func(need plugin.Need) bool { return slices.Contains(allowed, need) })
}

// AllowCommand returns the command, less its leading "rta", that opens those locations.
func AllowCommand(name string, needs []plugin.Need) string {
	words := []string{"plugin", "allow", name}
	for _, need := range needs {
		words = append(words, string(need))
	}
	return strings.Join(words, " ")
}
