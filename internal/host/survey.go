package host

import (
	"errors"
	"maps"
	"slices"

	"github.com/rtakit/rta/internal/host/catalog"
	"github.com/rtakit/rta/internal/host/trust"
	"github.com/rtakit/rta/sdk/view"
)

// Installed is a plugin that is on PATH, or trusted, or both.
type Installed struct {
	Name string
	// Paths lists its files on PATH. The first shadows the others.
	Paths []string
	// Problem says why it cannot be used. Otherwise Plugin and Approval are set.
	Problem  *view.Error
	Plugin   *catalog.Plugin
	Approval trust.Approval
}

// Origin returns the source that rta built it from, or else its file on PATH, if any.
func (i Installed) Origin() string {
	if i.Approval.Source != "" || len(i.Paths) == 0 {
		return i.Approval.Source
	}
	return i.Paths[0]
}

// Survey returns every installed plugin, sorted by name. It runs none.
func (h *Host) Survey() []Installed {
	paths := trust.Discover()
	trusted, _ := h.Trust.Names() // each plugin's Problem tells of a damaged store
	names := slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(trusted, maps.Keys(paths)))))
	all := make([]Installed, len(names))
	for i, name := range names {
		p, approval, err := h.Trusted(name)
		all[i] = Installed{name, paths[name], view.AsError(err), p, approval}
	}
	return all
}

// Summary returns the summary of a plugin in the catalogue, and whether it may
// run. It takes the same time however much an installed plugin declares.
func (h *Host) Summary(name string) (string, bool) {
	if approval, err := h.Trust.Verify(name); err == nil && h.parts.Builtins[name] == nil {
		return approval.Summary, true
	}
	p, err := h.Catalog.Plugin(name)
	if err != nil {
		return "", false
	}
	return p.Summary, true
}

// Trusted returns an installed plugin and its approval, or says why it cannot be used.
func (h *Host) Trusted(name string) (*catalog.Plugin, trust.Approval, error) {
	if err := h.CheckName(name); err != nil {
		return nil, trust.Approval{}, err
	}
	approval, err := h.Trust.Verify(name)
	if err != nil {
		return nil, approval, err
	}
	p, err := h.Catalog.Plugin(name)
	return p, approval, err
}

// Plugin is Catalog.Plugin, except that it explains a name that is on PATH but not trusted.
func (h *Host) Plugin(name string) (*catalog.Plugin, error) {
	p, err := h.Catalog.Plugin(name)
	if errors.Is(err, catalog.ErrUnknown) && trust.Locate(name) != "" {
		p, _, err = h.Trusted(name)
	}
	return p, err
}

// CheckProfile says why the config has no usable profile of that name.
func (h *Host) CheckProfile(name string) error {
	if name == "" {
		return nil
	}
	settings, err := h.Config()
	if err != nil {
		return err
	}
	return settings.CheckProfile(name)
}

// Profiles returns the names of the config's profiles, or none if it cannot be read.
func (h *Host) Profiles() []string {
	settings, err := h.Config()
	if err != nil {
		return nil
	}
	return settings.Profiles()
}
