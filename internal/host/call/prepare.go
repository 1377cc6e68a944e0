package call

import (
	"errors"
	"os"
	"slices"

	"github.com/rtakit/rta/internal/host/catalog"
	"github.com/rtakit/rta/internal/host/config"
	"github.com/rtakit/rta/internal/sdk/input"
	"github.com/rtakit/rta/internal/sdk/secrets"
	"github.com/rtakit/rta/sdk/plugin"
	"github.com/rtakit/rta/sdk/view"
)

// Prepare resolves and checks a request's inputs. It runs nothing.
func (p *Pipeline) Prepare(req Request) (*Call, error) {
	c := &Call{Request: req}
	if err := p.resolve(c); err != nil {
		return nil, p.finish(c, Refused, view.AsError(err))
	}
	return c, nil
}

// Missing returns the required inputs that nothing fills, for a surface that can ask.
func (p *Pipeline) Missing(req Request) ([]plugin.Field, error) {
	c := &Call{Request: req}
	sources, err := p.sources(c)
	if err != nil {
		return nil, err
	}
	return input.Missing(c.Entry.Capability, sources), nil
}

// Defaults returns what fills each input that the caller leaves out, secrets masked.
func (p *Pipeline) Defaults(req Request) (map[string]any, error) {
	req.Given = nil
	c := &Call{Request: req}
	sources, err := p.sources(c)
	if err != nil {
		return nil, err
	}
	sources.Fetch = func(string) (string, error) { return view.Mask, nil }
	optional := c.Entry.Capability
	optional.Inputs = slices.Clone(optional.Inputs)
	for i := range optional.Inputs {
		optional.Inputs[i].Required = false
	}
	values, refusal := input.Resolve(optional, sources)
	if refusal != nil {
		return nil, refusal
	}
	return secrets.MaskValues(optional, values), nil
}

func (p *Pipeline) resolve(c *Call) error {
	sources, err := p.sources(c)
	if err != nil {
		return err
	}
	values, refusal := input.Resolve(c.Entry.Capability, sources)
	if refusal != nil {
		return refusal
	}
	if refusal := input.CheckEncoding(c.Entry.Capability, values); refusal != nil {
		return refusal
	}
	c.Values = values
	return nil
}

// sources sets c.Entry and gathers what may fill its inputs.
func (p *Pipeline) sources(c *Call) (s input.Sources, err error) {
	if c.Entry, err = p.lookup(c.Request); err != nil {
		return s, err
	}
	s = input.Sources{Surface: c.Surface, Caller: c.Given, LookupEnv: os.LookupEnv, Fetch: p.Secret}
	// A slip in the config must not keep the operator from revoking a grant.
	if c.Entry.Plugin.Builtin() && !c.Entry.TakesProfile() && c.Profile == "" {
		return s, nil
	}
	err = p.configure(&s, c)
	return s, err
}

func (p *Pipeline) configure(s *input.Sources, c *Call) error {
	settings, err := p.Config()
	if err != nil {
		return err
	}
	if err := settings.Fill(s, c.Entry.Plugin.Plugin, c.Entry.Capability, c.Profile); err != nil {
		return err
	}
	if name := c.Entry.Plugin.Name; c.Profile != "" && !settings.Covers(c.Profile, name) && c.strays(*s, settings) {
		return view.Errorf(config.CodeEmptyProfile, "the profile %q has no settings for %s", c.Profile, name).
			WithHint("add profiles." + c.Profile + "." + name + " to the config")
	}
	return nil
}

// strays reports whether a call that its profile says nothing about could go
// somewhere unmeant. A server's one profile is for all of its plugins, so there
// a plugin may be left out if no other setting or profile is about it.
func (c *Call) strays(s input.Sources, settings *config.Config) bool {
	return c.Entry.TakesProfile() && (c.Human() || s.Settles(c.Entry.Capability) || settings.Varies(c.Entry.Plugin.Name))
}

func (p *Pipeline) lookup(req Request) (catalog.Entry, error) {
	entry, err := p.Catalog.Lookup(req.ID)
	if errors.Is(err, catalog.ErrUnknown) || err == nil && !req.Sees(entry.Capability) {
		return catalog.Entry{}, view.Errorf(CodeUnknown, "there is no capability %q", req.ID)
	}
	return entry, err
}
