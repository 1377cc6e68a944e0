package dev

import (
	"context"
	"slices"

	"github.com/rtakit/rta/analyzers/driver"
	"github.com/rtakit/rta/internal/host/catalog"
	"github.com/rtakit/rta/internal/host/scaffold"
	"github.com/rtakit/rta/internal/host/trust"
	"github.com/rtakit/rta/sdk/view"
)

// Build is a binary that has not been run, and what its source declares.
type Build struct {
	trust.Binary
	Declared driver.Declaration
}

// Inspect builds and checks the plugin, and runs nothing of it. Origin says where the source came from.
func (s *Session) Inspect(ctx context.Context, origin string) (b Build, err error) {
	takeBack, err := scaffold.Lend(ctx, s.dir)
	if err != nil {
		return b, err
	}
	defer takeBack()
	// The same source then gives the same digest, and no git runs under the repository's own config.
	if err := s.compile(ctx, s.strangers(), "-trimpath", "-buildvcs=false"); err != nil {
		return b, err
	}
	if slices.ContainsFunc(s.Checked.Findings, s.preventsLoading) {
		return b, errUnregistrable()
	}
	if b.Declared, err = s.declaration(ctx); err != nil {
		return b, err
	}
	if b.Binary = (trust.Binary{Name: b.Declared.Name, Path: s.program(), Source: origin}); b.Name == "" {
		return b, view.Errorf("plugin.install.unread", "%s has no main package that serves a plugin whose name can be read from the source", origin).
			WithHint("if it is a plugin, build it into a directory on PATH, and use `rta plugin trust`")
	}
	if err := s.host.CheckName(b.Name); err != nil {
		return b, err
	}
	b.Digest, err = trust.Digest(b.Path)
	s.Plugin, s.built = &catalog.Plugin{Plugin: b.Declared.Value}, b.Binary
	return b, err
}

// strangers is how to read code whose author must not be able to hide a finding.
func (s *Session) strangers() driver.Config {
	return driver.Config{Dir: s.dir, NoSettings: true, NoBaseline: true}
}

// declaration returns what the source says of the plugin that it serves, which is zero if it serves none.
func (s *Session) declaration(ctx context.Context) (driver.Declaration, error) {
	declared, err := driver.Catalogue(ctx, s.strangers(), ".")
	if i := slices.IndexFunc(declared, func(d driver.Declaration) bool { return d.Served }); i >= 0 {
		return declared[i], err
	}
	return driver.Declaration{}, err
}
